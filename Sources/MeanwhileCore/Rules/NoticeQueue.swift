/// Decides which notice is on screen, and for how long.
///
/// Posting only records a notice. It appears in `advance`, so its time counts from a moment at
/// which the main actor could really draw it.
struct NoticeQueue: Sendable {
  private(set) var current: Notice?
  /// Whether the current notice goes at the next `advance`, however little time it has had.
  private var isWithdrawn = false

  /// The newest failure, which replaces whatever is shown at the next `advance`.
  private var urgentFailure: Notice?
  /// A failure that waits for a newer one to be read.
  private var waitingFailure: Notice?
  /// The latest success or plain flash, which waits only while a failure is being read.
  private var waitingOther: Notice?

  /// The notice on screen and those in line, in the order in which they would be shown.
  var all: [Notice] {
    [isWithdrawn ? nil : current, urgentFailure, waitingFailure, waitingOther].compactMap { $0 }
  }

  mutating func post(_ notice: Notice) {
    guard notice.isFailure else {
      // A success that the user has glimpsed on another HUD is not worth a newer message's place.
      if !notice.wasShownBefore || all.isEmpty { waitingOther = notice }
      return
    }
    // A failure may be old news by now, because it waited for other work to end or was first shown
    // on another screen. It must not cut a newer one short.
    let rival = urgentFailure ?? (current?.isFailure == true && !isWithdrawn ? current : nil)
    if let rival, rival.serial > notice.serial || notice.wasShownBefore {
      waitingFailure = notice
    } else {
      (urgentFailure, waitingFailure) = (notice, nil)
    }
    // An older success must not follow this failure, or the user would be left with "Done".
    if let other = waitingOther, other.serial < notice.serial { waitingOther = nil }
  }

  /// Takes back the notices that match, on screen or in line, and returns whether there were any.
  @discardableResult
  mutating func withdraw(where matches: (Notice) -> Bool) -> Bool {
    guard all.contains(where: matches) else { return false }
    if let current, matches(current) { isWithdrawn = true }
    if let urgentFailure, matches(urgentFailure) { self.urgentFailure = nil }
    if let waitingFailure, matches(waitingFailure) { self.waitingFailure = nil }
    if let waitingOther, matches(waitingOther) { self.waitingOther = nil }
    return true
  }

  mutating func restartCurrent(at now: Duration) { current?.shownAt = now }

  /// Shows and removes notices as is due, and returns when the one that is left will go.
  ///
  /// - Parameters:
  ///   - visibleSince: When the indicator appeared, which is where the minimum counts from. It is
  ///     `nil` if nothing was drawn before the notice.
  ///   - workStart: When the open work began, or `nil` if none is open.
  mutating func advance(
    to now: Duration, timing: LoadingTiming, visibleSince: Duration?, workStart: Duration?
  ) -> Duration? {
    if urgentFailure != nil { show(urgentFailure.take(), at: now) }
    while true {
      if let current, !isWithdrawn {
        let end = end(of: current, timing: timing, visibleSince: visibleSince, workStart: workStart)
        if now < end { return end }
      }
      show(waitingFailure.take() ?? waitingOther.take(), at: now)
      if current == nil { return nil }
    }
  }

  private mutating func show(_ notice: Notice?, at now: Duration) {
    current = notice
    current?.shownAt = now
    isWithdrawn = false
  }

  private func end(
    of notice: Notice, timing: LoadingTiming, visibleSince: Duration?, workStart: Duration?
  ) -> Duration {
    let shortEnd = notice.shownAt + timing.outcomeDuration
    let minimumEnd = (visibleSince ?? notice.shownAt) + timing.minimumDuration
    let fullEnd = max(notice.shownAt + notice.readingTime(with: timing), minimumEnd)

    // Another notice is in line. Only a failure makes it wait.
    if waitingFailure != nil || waitingOther != nil {
      return notice.isFailure ? shortEnd : notice.shownAt
    }

    // Nothing else wants the screen, so the notice gets its whole reading time.
    guard let workStart else { return fullEnd }

    // While work is open the notice stays at least until the spinner is due, so there is no gap.
    let spinnerDue = workStart + timing.delay

    // Work that was already open, or began together with the notice, is drawn again after it.
    if workStart < notice.shownAt + .frame { return max(fullEnd, spinnerDue) }

    // Later work means that the user has moved on. A failure or a flash still gets a short while,
    // unless the tracker has no delay and so promises to show work at once.
    let mustBeRead = (notice.isFailure || notice.isFlash) && timing.delay > .zero
    return mustBeRead ? max(shortEnd, spinnerDue) : spinnerDue
  }
}
