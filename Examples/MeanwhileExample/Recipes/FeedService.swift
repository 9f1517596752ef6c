import Foundation

/// What a feed needs of its server.
struct FeedService {
  /// Returns one page of the items that match a query. An empty page is the end.
  let fetch: @MainActor (_ query: String, _ page: Int) async throws -> [String]
  let download: @MainActor (_ item: String) async throws -> Void

  /// Stands for a server that is slow, and fails one request in four.
  static var unreliable: FeedService {
    FeedService { query, page in
      try await pretendToAsk()
      let items = (1...200).map { "Item \($0)" }.filter { query.isEmpty || $0.hasSuffix(query) }
      return Array(items.dropFirst(page * 30).prefix(30))
    } download: { _ in
      try await pretendToAsk()
    }
  }
}

private func pretendToAsk() async throws {
  try await Task.sleep(for: .seconds(Double.random(in: 0.1...2)))
  if Int.random(in: 1...4) == 1 { throw URLError(.timedOut) }
}
