import MeanwhileCore

/// Saves under a HUD, and gives up after half a minute even if the request never returns.
@MainActor
func saveWithTimeOut(
  on loading: LoadingTracker, clock: some Clock<Duration> = ContinuousClock(),
  save: @escaping @MainActor () async throws -> Void
) {
  let saving = loading.run("Saving", failure: "Could not save") { try await save() }
  let timeOut = Task {
    try await clock.sleep(for: .seconds(30))
    guard !saving.isCancelled else { return }
    saving.cancel()
    loading.flash(.failure("The server did not answer"))
  }
  Task {
    await saving.value
    timeOut.cancel()
  }
}
