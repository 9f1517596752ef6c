/// Feeds a tracker from a SwiftUI view's flag and outcome, which a store owns.
@MainActor
final class FlaggedWork {
  /// What the view was given.
  struct Input: Equatable {
    var isLoading: Bool
    var message: String?
    var outcome: LoadingOutcome?
    var timing = LoadingTiming.standard
  }

  let tracker: LoadingTracker
  /// An outcome that has been flashed, and that the store has yet to set to `nil`.
  private var flashed: LoadingOutcome?

  /// The work is open from the start, so that with no delay the view's first frame is right.
  init(_ input: Input, tracker: LoadingTracker = LoadingTracker()) {
    self.tracker = tracker
    setWork(input)
  }

  /// - Parameter clearOutcome: Sets the store's outcome to `nil`, and returns what it is then. A
  ///   store that takes a change as an action may still have the old one.
  func update(_ input: Input, clearOutcome: () -> LoadingOutcome?) {
    setWork(input)
    guard input.outcome != flashed else { return }
    flashed = input.outcome
    guard let outcome = input.outcome else { return }
    tracker.flash(outcome)
    if clearOutcome() == nil { flashed = nil }
  }

  private func setWork(_ input: Input) {
    if tracker.timing != input.timing { tracker.timing = input.timing }
    tracker.setLoading(input.isLoading, message: input.message)
  }
}
