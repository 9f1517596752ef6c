import Combine
import MeanwhileUI
import SwiftUI

/// The same feed as `FeedScreen`.
struct SwiftUIFeedScreen: View {
  @StateObject private var store = FeedStore()
  @State private var query = ""

  var body: some View {
    let feed = store.feed
    List {
      TextField("Search", text: $query)
      ForEach(feed.rows, id: \.self) { row in
        Text(row).onAppear { if row == feed.rows.last { feed.loadNextPage() } }
      }
      if feed.offersRetry {
        Button("Could not load. Retry") { feed.retry() }
      } else {
        LoadingSpinner(feed.nextPage).frame(maxWidth: .infinity)
      }
    }
    .refreshable { await feed.refresh().value }
    .loading(feed.firstLoad, style: .inline)
    .loading(feed.messages)
    .task(id: query) { feed.search(query) }
  }
}

@MainActor
private final class FeedStore: ObservableObject {
  let feed = Feed(service: .unreliable)

  init() {
    feed.onChange = { [weak self] in self?.objectWillChange.send() }
  }
}
