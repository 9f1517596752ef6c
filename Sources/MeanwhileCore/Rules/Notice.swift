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

  /// The success or failure, or `nil` for a plain flash.
  package let outcome: LoadingOutcome?
  package let message: String?

  /// The activity that ended with this notice, if one did.
  var activity: Ticket?
  package internal(set) var isFlash = true

  /// Grows with each notice of a tracker, and so tells two with the same words apart.
  package internal(set) var serial = 0

  /// When the notice came on screen.
  package internal(set) var shownAt = Duration.zero

  /// Whether work that began now would put this outcome off. A HUD does not draw it until then.
  package internal(set) var canBePutOff = false

  package internal(set) var route = Route.kept

  /// The routers that have passed this notice on, to which it never returns.
  var passedOnBy: [Int] = []

  /// Whether a HUD showed this notice for a moment, before it left the screen and passed it on.
  package internal(set) var wasShownBefore = false

  /// The number of characters that the reading time is based on, in `20...80`.
  private let readingLength: Int

  package init(_ outcome: LoadingOutcome) {
    self.init(outcome: outcome, message: outcome.message)
  }

  package init(_ message: String) {
    self.init(outcome: nil, message: message)
  }

  private init(outcome: LoadingOutcome?, message: String?) {
    self.outcome = outcome
    self.message = message
    readingLength = min(max(message?.drawnText?.readingLength ?? 0, 20), 80)
  }

  var isFailure: Bool { outcome?.isFailure == true }
  var isSuccess: Bool { outcome?.isFailure == false }

  /// Whether the notice is passed on if no host shows it: every flash, and a failure with text.
  package var mustBeSeen: Bool { isFlash || (isFailure && message?.drawnText != nil) }

  func isSuccess(of ticket: Ticket) -> Bool { activity == ticket && isSuccess }

  /// One `outcomeDuration` for each 20 characters, and from one to four of them.
  func readingTime(with timing: LoadingTiming) -> Duration {
    (timing.outcomeDuration * readingLength / 20).clampedForTimers
  }

  /// The flash that another tracker shows in this notice's place.
  func passedOn(by router: Int) -> Notice {
    var flash = Notice(outcome: outcome, message: message)
    flash.passedOnBy = passedOnBy + [router]
    flash.wasShownBefore = wasShownBefore || route == .shown
    return flash
  }
}
