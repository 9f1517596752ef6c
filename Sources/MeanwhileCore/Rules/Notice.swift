/// A message as the code carries it: a flash, or the outcome of a wait.
///
/// It is shown for long enough to read, and then goes by itself.
package struct Notice: Equatable, Sendable {
  /// Where the user sees a notice. `MessageRouter` decides.
  package enum Route: Sendable {
    /// No host is known to show it whole, so each HUD of its tracker does what it can.
    case kept
    /// A host of its tracker shows it whole, so a HUD with no room for it leaves it out.
    case shown
    /// Another tracker shows it, so each HUD of this one leaves it out.
    case passedOn
  }

  /// What never changes of a notice. It is kept behind one reference, because every delivery copies
  /// the state and the rules many times, and they have room for several notices.
  private final class Content: Equatable, Sendable {
    let outcome: LoadingOutcome?
    let message: String?
    let activity: Ticket?
    let passedOnBy: [Int]
    /// The number of characters that the reading time is based on, in `20...80`.
    let readingLength: Int

    init(outcome: LoadingOutcome?, message: String?, activity: Ticket?, passedOnBy: [Int] = []) {
      self.outcome = outcome
      self.message = message
      self.activity = activity
      self.passedOnBy = passedOnBy
      readingLength = min(max(message?.drawnText?.readingLength ?? 0, 20), 80)
    }

    static func == (lhs: Content, rhs: Content) -> Bool {
      lhs.outcome == rhs.outcome && lhs.message == rhs.message && lhs.activity == rhs.activity
        && lhs.passedOnBy == rhs.passedOnBy
    }
  }

  private let content: Content

  /// Grows with each notice of a tracker, and so tells two with the same words apart.
  package internal(set) var serial = 0

  /// When the notice came on screen.
  package internal(set) var shownAt = Duration.zero

  /// Whether it was said at once, and not as the outcome of a wait.
  package internal(set) var isFlash = true

  /// Whether work that began now would put this outcome off. A HUD does not draw it until then.
  package internal(set) var canBePutOff = false

  package internal(set) var route = Route.kept

  /// Whether a HUD showed this notice for a moment, before it left the screen and passed it on.
  package internal(set) var wasShownBefore = false

  package init(_ outcome: LoadingOutcome) {
    self.init(outcome, of: nil)
  }

  /// Creates the notice that an activity has ended with.
  init(_ outcome: LoadingOutcome, of activity: Ticket?) {
    content = Content(outcome: outcome, message: outcome.message, activity: activity)
  }

  package init(_ message: String) {
    content = Content(outcome: nil, message: message, activity: nil)
  }

  private init(content: Content) {
    self.content = content
  }

  /// The success or failure, or `nil` for a plain flash.
  package var outcome: LoadingOutcome? { content.outcome }
  package var message: String? { content.message }

  /// The activity that ended with this notice, if one did.
  var activity: Ticket? { content.activity }

  /// The routers that have passed this notice on, to which it never returns.
  var passedOnBy: [Int] { content.passedOnBy }

  var isFailure: Bool { outcome?.isFailure == true }
  var isSuccess: Bool { outcome?.isFailure == false }

  /// Whether the notice is passed on if no host shows it: every flash, and a failure with text.
  package var mustBeSeen: Bool { isFlash || (isFailure && message?.drawnText != nil) }

  func isSuccess(of ticket: Ticket) -> Bool { activity == ticket && isSuccess }

  /// One `outcomeDuration` for each 20 characters, and from one to four of them.
  func readingTime(with timing: LoadingTiming) -> Duration {
    (timing.outcomeDuration * content.readingLength / 20).clampedForTimers
  }

  /// The flash that another tracker shows in this notice's place.
  func passedOn(by router: Int) -> Notice {
    var flash = Notice(
      content: Content(
        outcome: outcome, message: message, activity: nil, passedOnBy: passedOnBy + [router]))
    flash.wasShownBefore = wasShownBefore || route == .shown
    return flash
  }
}
