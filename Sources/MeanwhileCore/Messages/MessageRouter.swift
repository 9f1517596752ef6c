/// Sees to it that a tracker's message reaches the user, by passing it on if no host shows it.
@MainActor
final class MessageRouter {
  private struct Entry {
    weak var host: (any MessageHost)?
    let order: Int
  }

  /// How many times the hosts are asked again in the course of one `outcomeDuration`.
  private static let reviewCount = 24

  private static var routerCount = 0

  /// An address would not do, because a new tracker may be given that of one that was freed.
  private let id: Int
  private let memory: WindowMemory
  private var hosts: [ObjectIdentifier: Entry] = [:]
  /// The `order` of the host that was added last. The newest host is asked first.
  private var lastOrder = 0

  /// The latest notice that was reviewed, with its route.
  private var reviewed: Notice?
  /// When to ask the hosts about that notice again, or `nil` if its route is final.
  private var nextReview: Duration?
  /// The instant after which that notice has been seen for long enough to stay where it is.
  private var lastReview = Duration.zero

  private var outbox: [(notice: Notice, destination: LoadingTracker)] = []
  /// The serial that the latest notice to be passed on got from the tracker that has it now.
  private var passedSerial = 0
  private weak var passedTo: LoadingTracker?

  init(memory: WindowMemory) {
    Self.routerCount += 1
    id = Self.routerCount
    self.memory = memory
  }

  // MARK: Hosts

  var hasHosts: Bool { !hosts.isEmpty }

  /// Counts the host in until the result is released. Neither retains the other.
  func add(_ host: any MessageHost) -> Cleanup {
    lastOrder += 1
    let (key, order) = (ObjectIdentifier(host), lastOrder)
    hosts[key] = Entry(host: host, order: order)
    return Cleanup { [weak self] in
      if self?.hosts[key]?.order == order { self?.hosts.removeAndShrink(key) }
    }
  }

  func remember(_ window: any MessageWindow) { memory.window = window }

  /// Brings the next review forward, and returns whether there is one to come.
  func hastenReview() -> Bool {
    guard nextReview != nil else { return false }
    nextReview = .zero
    return true
  }

  /// Asks for another review of a young notice that had nowhere to go, and returns whether it did.
  func reopenReview(at now: Duration) -> Bool {
    guard reviewed?.route == .kept, nextReview == nil, now < lastReview else { return false }
    nextReview = now
    return true
  }

  // MARK: Deciding

  func hasReviewed(_ notice: Notice) -> Bool { notice.serial == reviewed?.serial }

  func needsReview(_ notice: Notice, at now: Duration) -> Bool {
    guard notice.mustBeSeen, !notice.canBePutOff else { return false }
    return !hasReviewed(notice) || nextReview.map { $0 <= now } == true
  }

  /// Decides where the notice goes. Call `sendOutbox` once the tracker can cope with app code.
  ///
  /// Nothing tells a host that it was covered or taken off the screen. So the hosts are asked again
  /// every so often, for the first half of `outcomeDuration`, or of a long failure's reading time.
  func review(_ notice: Notice, at now: Duration, timing: LoadingTiming) {
    var notice = routed(notice)
    let half = (notice.isFailure ? notice.readingTime(with: timing) : timing.outcomeDuration) / 2
    (reviewed, nextReview, lastReview) = (notice, nil, notice.shownAt + half)

    let hosts = hosts.values.sorted { $0.order > $1.order }.compactMap(\.host)
    let windows = hosts.compactMap(\.messageWindow)
    if let window = windows.first { remember(window) }
    if hosts.contains(where: { $0.shows(notice) }) {
      notice.route = .shown
    } else if let destination = destination(for: notice, hosts: hosts, windows: windows) {
      outbox.append((notice.passedOn(by: id), destination))
      notice.route = .passedOn
    } else {
      notice.route = .kept
    }
    // Asking a host can run the app's code, which may have given a newer notice.
    guard hasReviewed(notice) else { return }
    reviewed = notice
    if notice.route != .passedOn, now < lastReview, hasHosts {
      nextReview = min(now + max(timing.outcomeDuration / Self.reviewCount, .frame), lastReview)
    }
  }

  /// The notice with the route that was decided for it.
  func routed(_ notice: Notice) -> Notice {
    var notice = notice
    if let reviewed, reviewed.serial == notice.serial { notice.route = reviewed.route }
    return notice
  }

  func deadline(for notice: Notice) -> Duration? { hasReviewed(notice) ? nextReview : nil }

  /// The tracker that should show a notice which no host shows, or `nil` if there is none.
  private func destination(
    for notice: Notice, hosts: [any MessageHost], windows: [any MessageWindow]
  ) -> LoadingTracker? {
    // A host may make its tracker when it is asked for it, so no more are asked than is needed.
    func first<Place>(in places: [Place], _ tracker: (Place) -> LoadingTracker?) -> LoadingTracker?
    {
      for place in places {
        guard let tracker = tracker(place) else { continue }
        let other = tracker.madeRouter.id
        if other != id, !notice.passedOnBy.contains(other) { return tracker }
      }
      return nil
    }
    let windows = windows + [memory.window].compactMap { $0 }
    return first(in: windows) { $0.activeTracker }
      ?? first(in: hosts) { $0.controllerTracker }
      ?? first(in: windows) { $0.fallbackTracker }
  }

  // MARK: Passing on

  func sendOutbox() {
    while !outbox.isEmpty {
      let (notice, destination) = outbox.removeFirst()
      passedTo = destination
      passedSerial = destination.lockedRules.post(notice)
      destination.deliver()
    }
  }

  /// Passes on a notice whose tracker has been freed, unless the user has seen it already.
  func rescue(_ notice: Notice, at now: Duration) {
    let notice = routed(notice)
    let wasSeen = hasReviewed(notice) && now > lastReview
    guard notice.route != .passedOn, !wasSeen,
      let destination = destination(for: notice, hosts: [], windows: [])
    else { return }
    outbox.append((notice.passedOn(by: id), destination))
    sendOutbox()
  }

  /// Takes back the latest notice that was passed on, or only the one with a serial.
  func recall(serial: Int? = nil) {
    guard serial == nil || (serial == reviewed?.serial && reviewed?.route == .passedOn) else {
      return
    }
    outbox = []
    passedTo.take()?.dismissNotices(serial: passedSerial)
  }
}
