/// Tells observers of each state in order, also when they cause further changes.
@MainActor
final class ObserverList {
  typealias Handler = @MainActor (LoadingState) -> Void

  private struct Subscriber {
    weak var observation: LoadingObservation?
    /// The version that the observer was given when it subscribed.
    let version: Int
  }

  private struct Change {
    let version: Int
    let state: LoadingState
    /// Whether an app can tell this state from the one before. Our renderers hear of the rest too.
    let isNews: Bool
  }

  private(set) var state = LoadingState()
  private var version = 0
  private var backlog: [Change] = []
  private var subscribers: [Subscriber] = []
  private(set) var isTelling = false

  /// How many trackers are calling their observers right now. An observer of one tracker may change
  /// another, so such calls can be nested.
  private(set) static var tellingCount = 0

  /// Is told of each state before the observers are.
  private let onChange: Handler

  init(onChange: @escaping Handler) { self.onChange = onChange }

  /// Whether any observer belongs to the app, and so may draw messages itself.
  var hasAppObservers: Bool { subscribers.contains { $0.observation?.hearsAll == false } }

  /// Makes the state current. Observers hear of it in `tell`.
  func record(_ newState: LoadingState) {
    guard !newState.drawsTheSame(as: state) else { return }
    version += 1
    backlog.append(Change(version: version, state: newState, isNews: newState.isNews(after: state)))
    state = newState
  }

  func subscribe(_ observation: LoadingObservation) -> LoadingObservation {
    // Sweeping only when the array would grow keeps subscribing cheap.
    if subscribers.count == subscribers.capacity { subscribers.removeAll { $0.observation == nil } }
    subscribers.append(Subscriber(observation: observation, version: version))
    let wasDeferred = !backlog.isEmpty
    telling { observation.handler(state) }
    // Changes that were already in the backlog are left for the turn that is queued to tell them.
    // SwiftUI subscribes while it builds views, and other observers must not run just then.
    if !wasDeferred { _ = tell() }
    return observation
  }

  /// Empties the backlog, and returns whether it did. Inside an observer, the outer call will.
  func tell() -> Bool {
    guard !isTelling, !backlog.isEmpty else { return false }
    telling {
      while !backlog.isEmpty { for change in exchange(&backlog, with: []) { tell(of: change) } }
    }
    return true
  }

  private func telling(_ body: () -> Void) {
    let wasTelling = exchange(&isTelling, with: true)
    Self.tellingCount += 1
    body()
    Self.tellingCount -= 1
    isTelling = wasTelling
  }

  private func tell(of change: Change) {
    if change.isNews { onChange(change.state) }
    var hasReleasedOnes = false
    for subscriber in subscribers where subscriber.version < change.version {
      if let observation = subscriber.observation {
        if change.isNews || observation.hearsAll { observation.handler(change.state) }
      } else {
        hasReleasedOnes = true
      }
    }
    if hasReleasedOnes { subscribers = subscribers.filter { $0.observation != nil } }
  }
}
