import MeanwhileCore

/// The rows of a feed, which the UIKit and SwiftUI screens share. It loads one page at a time.
@MainActor
final class Feed {
  let firstLoad: LoadingTracker
  let refreshing: LoadingTracker
  let nextPage: LoadingTracker
  let downloads: LoadingGroup<String>
  let messages: LoadingTracker

  private(set) var rows: [String] = [] {
    didSet { onChange() }
  }

  private(set) var offersRetry = false {
    didSet { if offersRetry != oldValue { onChange() } }
  }

  var onChange: @MainActor () -> Void = {}

  private let service: FeedService
  private var query: String?
  /// The page that follows the rows, or `nil` before the first and after the last.
  private var pageAfterRows: Int?

  init(service: FeedService, clock: some Clock<Duration> = ContinuousClock()) {
    self.service = service
    // Rows take the place of these spinners, so they go as soon as their work does.
    let timing = LoadingTiming(minimumDuration: .zero, linger: .zero)
    firstLoad = LoadingTracker(timing: timing, clock: clock)
    refreshing = LoadingTracker(timing: timing, clock: clock)
    nextPage = LoadingTracker(timing: timing, clock: clock)
    downloads = LoadingGroup(clock: clock)
    messages = LoadingTracker(clock: clock)
  }

  /// Loads the first page for a query. Call it on each keystroke, and once with an empty query.
  func search(_ newQuery: String) {
    guard newQuery != query else { return }
    (query, pageAfterRows, rows) = (newQuery, nil, [])
    startOver(on: firstLoad)
  }

  @discardableResult
  func refresh() -> Task<Void, Never> { startOver(on: refreshing) }

  /// Call it as often as you like, such as whenever one of the last rows appears.
  func loadNextPage() {
    let isStartingOver = firstLoad.state.isLoading || refreshing.state.isLoading
    guard let page = pageAfterRows, !isStartingOver, !offersRetry else { return }
    load(page: page, on: nextPage, ifBusy: .skip)
  }

  func retry() {
    offersRetry = false
    if rows.isEmpty { startOver(on: firstLoad) } else { loadNextPage() }
  }

  func download(_ row: String) {
    downloads[row].run(failure: "Could not download", ifBusy: .skip) {
      try await self.service.download(row)
    }
  }

  @discardableResult
  private func startOver(on tracker: LoadingTracker) -> Task<Void, Never> {
    for other in [firstLoad, refreshing, nextPage] where other !== tracker { other.cancelRuns() }
    let task = load(page: 0, on: tracker, ifBusy: .replace)
    offersRetry = false
    return task
  }

  @discardableResult
  private func load(page: Int, on tracker: LoadingTracker, ifBusy: LoadingBusyPolicy)
    -> Task<Void, Never>
  {
    tracker.run(ifBusy: ifBusy) { [query] activity in
      let items = try await self.service.fetch(query ?? "", page)
      try Task.checkCancellation()  // A service may answer although it was cancelled.
      activity.end()  // Showing the rows may ask for the next page, which must not be skipped.
      self.pageAfterRows = items.isEmpty ? nil : page + 1
      self.rows = page == 0 ? items : self.rows + items
    } onError: { _ in
      // A refresh that fails keeps the rows, and only says so.
      self.offersRetry = page > 0 || self.rows.isEmpty
      if !self.offersRetry { self.messages.flash(.failure("Could not refresh")) }
    }
  }
}
