import MeanwhileCore

/// Downloads some files under one HUD, goes on after a failure, and gives one result at the end.
@MainActor @discardableResult
func downloadAll(
  _ files: [String], on loading: LoadingTracker,
  download: @escaping @MainActor (String) async throws -> Void
) -> Task<Void, Never> {
  loading.run(success: "All downloaded", cancellable: true) {
    for file in files where !Task.isCancelled {
      await loading.track(file) { activity in
        do {
          try await download(file)
        } catch {
          activity.end(.failure("Some downloads failed"))
        }
      }
    }
  }
}
