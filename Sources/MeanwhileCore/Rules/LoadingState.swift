/// What a ``LoadingTracker`` wants drawn right now.
///
/// Two states are equal if their public properties are. So the same message given again makes an
/// equal state, although observers hear of it.
public struct LoadingState: Hashable, Sendable {
  /// Whether any work is open. This is true during the delay, and false during the linger.
  public package(set) var isLoading: Bool = false

  /// Whether an indicator that draws no messages, such as a button's, should spin.
  ///
  /// It is the same as ``isSpinning``, except that an outcome or a flash does not interrupt it
  /// while work goes on.
  public package(set) var showsWork: Bool = false

  /// Whether ``LoadingTracker/cancel()`` has an activity to ask.
  public package(set) var canCancel: Bool = false

  /// Whether an activity has been asked to cancel and has not ended yet.
  public package(set) var isCancelling: Bool = false

  /// The outcome or flash on screen.
  package var entry: MessageEntry? {
    get { shown?.value }
    set { shown = newValue.map(Box.init) }
  }
  private var shown: Box<MessageEntry>?

  /// What the work says of itself, also while a message covers it.
  var work = WorkStatus()

  /// Whether work ended with this message before its spinner had stayed for the minimum. In a HUD
  /// the message replaces the spinner. A button draws no message, so its spinner keeps its minimum.
  var spinnerNeedsMoreTime = false

  /// Whether a message is on screen while something waits in `waitUntilHidden()`.
  var isAwaited = false

  /// What was on screen before this message, for as long as it is an outcome that can be put off.
  private var earlierPicture: Box<LoadingState>?

  /// Keeps a large value behind one reference, because every delivery copies a state many times.
  private final class Box<Value: Sendable>: Sendable {
    let value: Value
    init(_ value: Value) { self.value = value }
  }

  package init(entry: MessageEntry? = nil) { self.entry = entry }

  /// Whether something belongs on screen: a spinner, progress, an outcome or a flash.
  public var isVisible: Bool { showsWork || hasMessage }

  /// Whether the indicator is visible, and not as an outcome or a flash.
  public var isSpinning: Bool { showsWork && !hasMessage }

  /// The text of the outcome or flash being shown, or else of the newest open activity that has
  /// any.
  ///
  /// A lingering indicator keeps its last message. A plain flash has a message and no ``outcome``.
  public var message: String? { hasMessage ? entry?.message.text : work.message }

  /// The second, smaller text under ``message``, if there is any.
  public var detail: String? { hasMessage ? entry?.message.detail : work.detail }

  /// The name of the SF Symbol that the flash being shown has in place of a mark, if it has one.
  public var symbol: String? { entry?.message.symbol }

  /// The overall progress of the work in `0...1`, or `nil` while any open activity reports none.
  ///
  /// While the indicator lingers, known progress is 1, unless the work failed or was cancelled.
  public var progress: Double? { isLoading || showsWork ? work.progress : nil }

  /// The success or failure being shown, if any.
  public var outcome: LoadingOutcome? { entry?.message.outcome }

  /// Whether a control or a blocking HUD should refuse taps.
  ///
  /// That begins with the first instant of work, and ends with its spinner. It also lasts through
  /// a message while something waits in ``LoadingTracker/waitUntilHidden()``.
  public var blocksInput: Bool { isLoading || isSpinning || isAwaited }

  /// Whether the two states have the same public properties.
  public static func == (lhs: LoadingState, rhs: LoadingState) -> Bool {
    lhs.isLoading == rhs.isLoading && lhs.showsWork == rhs.showsWork
      && lhs.isVisible == rhs.isVisible && lhs.isSpinning == rhs.isSpinning
      && lhs.canCancel == rhs.canCancel && lhs.isCancelling == rhs.isCancelling
      && lhs.blocksInput == rhs.blocksInput && lhs.progress == rhs.progress
      && lhs.message == rhs.message && lhs.outcome == rhs.outcome && lhs.detail == rhs.detail
      && lhs.symbol == rhs.symbol && lhs.entry?.actionTitle == rhs.entry?.actionTitle
  }

  /// Hashes some of the properties that `==` compares.
  public func hash(into hasher: inout Hasher) {
    hasher.combine(isLoading)
    hasher.combine(isVisible)
    hasher.combine(message)
    hasher.combine(progress)
  }
}

/// What a tracker's work says of itself.
struct WorkStatus: Equatable, Sendable {
  var message: String?
  var detail: String?
  var progress: Double?
}

extension LoadingState {
  /// Whether there is neither work nor anything on screen.
  package var isIdle: Bool { !isLoading && !isVisible }

  package var hasMessage: Bool { shown != nil }

  /// The work alone, for an indicator whose messages are shown somewhere else.
  ///
  /// No message takes that indicator's place, so it stays for the rest of its minimum.
  package var withoutMessage: LoadingState {
    var state = self
    state.entry = nil
    state.showsWork = showsWork || spinnerNeedsMoreTime
    (state.spinnerNeedsMoreTime, state.earlierPicture) = (false, nil)
    return state
  }

  /// What a HUD draws. It leaves out a message that is not for it, and goes on showing what it did
  /// until an outcome is final, so that the outcomes of a loop's steps are never drawn.
  package var forHUD: LoadingState {
    var state = self
    if let picture = state.earlierPicture.take()?.value {
      (state.shown, state.showsWork) = (picture.shown, picture.showsWork)
      (state.work, state.spinnerNeedsMoreTime) = (picture.work, false)
    }
    return state.entry?.route.isLeftOutOfHUD == true ? state.withoutMessage : state
  }

  /// What an indicator that draws no messages shows. It does not stop between the steps of a loop.
  package var forSpinner: LoadingState { forHUD.withoutMessage }

  mutating func keepPicture(of earlier: LoadingState) {
    earlierPicture = earlier.earlierPicture ?? Box(earlier)
  }

  /// Whether an app's observer should hear of this state after an earlier one.
  func isNews(after earlier: LoadingState) -> Bool {
    shown?.value.serial != earlier.shown?.value.serial || self != earlier
  }

  /// Whether our own renderers, which see more than an app does, would draw both states alike.
  package func drawsTheSame(as other: LoadingState, ignoringWork: Bool = false) -> Bool {
    // Every other public property follows from these, which are cheaper to compare.
    isLoading == other.isLoading && showsWork == other.showsWork && canCancel == other.canCancel
      && (ignoringWork || work == other.work) && isCancelling == other.isCancelling
      && spinnerNeedsMoreTime == other.spinnerNeedsMoreTime && blocksInput == other.blocksInput
      && (shown === other.shown
        || shown.flatMap { other.shown?.value.drawsTheSame(as: $0.value) } == true)
  }

  /// This state with the texts and progress that the same work has in a later one.
  func withWorkStatus(of later: LoadingState) -> LoadingState {
    guard isLoading == later.isLoading, isLoading || (showsWork && later.showsWork) else {
      return self
    }
    var state = self
    state.work = later.work
    return state
  }

  /// Whether this differs from an earlier state, and only in the texts or progress of its work.
  func isUpdate(of earlier: LoadingState) -> Bool {
    (isLoading || showsWork) && work != earlier.work
      && drawsTheSame(as: earlier, ignoringWork: true)
  }
}
