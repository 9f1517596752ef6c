import MeanwhileUI
import UIKit

/// A first load, Retry, pull to refresh, paging, search as you type and a spinner in each row.
final class FeedScreen: UITableViewController, UISearchResultsUpdating {
  private let feed: Feed
  private let footerSpinner = UIActivityIndicatorView(style: .medium)
  private let retryButton = UIButton(type: .system)

  init(feed: Feed) {
    self.feed = feed
    super.init(style: .plain)
  }

  required init?(coder: NSCoder) { nil }

  override func viewDidLoad() {
    super.viewDidLoad()
    tableView.register(UITableViewCell.self, forCellReuseIdentifier: "row")

    tableView.loadingStyle = .inline
    tableView.loading = feed.firstLoad

    let pull = UIRefreshControl()
    pull.loading = feed.refreshing
    pull.addAction(UIAction { [feed] _ in feed.refresh() }, for: .valueChanged)
    refreshControl = pull
    loading = feed.messages

    footerSpinner.loading = feed.nextPage
    footerSpinner.frame.size.height = 60  // A table takes its footer's height from the frame.
    tableView.tableFooterView = footerSpinner

    let search = UISearchController(searchResultsController: nil)
    search.searchResultsUpdater = self
    navigationItem.searchController = search

    retryButton.setTitle("Could not load. Retry", for: .normal)
    retryButton.addAction(UIAction { [feed] _ in feed.retry() }, for: .touchUpInside)
    retryButton.frame.size.height = 60

    feed.onChange = { [weak self] in self?.showFeed() }
    feed.search("")
  }

  func updateSearchResults(for searchController: UISearchController) {
    feed.search(searchController.searchBar.text ?? "")
  }

  private func showFeed() {
    tableView.tableFooterView = feed.offersRetry ? retryButton : footerSpinner
    tableView.reloadData()
  }

  override func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int {
    feed.rows.count
  }

  override func tableView(_ tableView: UITableView, cellForRowAt indexPath: IndexPath)
    -> UITableViewCell
  {
    let cell = tableView.dequeueReusableCell(withIdentifier: "row", for: indexPath)
    var content = cell.defaultContentConfiguration()
    content.text = feed.rows[indexPath.row]
    cell.contentConfiguration = content
    cell.loading = feed.downloads[feed.rows[indexPath.row]]
    return cell
  }

  override func tableView(_ tableView: UITableView, didSelectRowAt indexPath: IndexPath) {
    tableView.deselectRow(at: indexPath, animated: true)
    feed.download(feed.rows[indexPath.row])
  }

  override func tableView(
    _ tableView: UITableView, willDisplay cell: UITableViewCell, forRowAt indexPath: IndexPath
  ) {
    if indexPath.row >= feed.rows.count - 5 { feed.loadNextPage() }
  }
}
