/// One `reset()` of a window's tracker. Any thread may read it.
final class SignOut: Sendable {
  let stamp = Stamp.next()
  /// What the task that signed out does from now on counts as having begun at this stamp.
  let afterwards = Stamp.next()

  /// The run that called `reset()`, for as long as it may say how it ended.
  private let excusedRun: Locked<Stamp?>
  private let timeline: any Timeline
  private let instant: Duration

  init(excusing run: Stamp?, on timeline: any Timeline) {
    (excusedRun, self.timeline, instant) = (Locked(run), timeline, timeline.now)
  }

  /// Whether the old screens may still be sliding away, so that seeing one proves nothing.
  var isUnderWay: Bool { timeline.now < instant + .seconds(1) }

  /// Whether the old account's requests may still be coming back.
  var isRecent: Bool { timeline.now < instant + .seconds(60) }

  /// Whether the work that began at this stamp is the run that signed out.
  func wasCalled(by work: Stamp) -> Bool {
    work == afterwards || excusedRun.withLock { $0 == work }
  }

  /// Whether work that began at this stamp belongs to the old account, and so says nothing more.
  func silences(_ work: Stamp) -> Bool { work < stamp && !wasCalled(by: work) }

  /// Silences the run that signed out, and returns whether it was excused until now.
  func stopExcusingRun() -> Bool { excusedRun.withLock { $0.take() != nil } }
}

/// Keeps a window's latest sign-out.
///
/// SwiftUI's outermost `.loading` has one too, since a Mac has no window's tracker to reset.
package final class SignOutRecord: Sendable {
  private let storage = Locked<SignOut?>(nil)

  package init() {}

  var latest: SignOut? {
    get { storage.withLock { $0 } }
    set { storage.withLock { $0 = newValue } }
  }
}

// A tracker can have been in several windows. Each question is answered for all of them together.
extension [SignOutRecord] {
  var latest: SignOut? { lazy.compactMap(\.latest).max { $0.stamp < $1.stamp } }

  func wasCalled(by work: Stamp) -> Bool { contains { $0.latest?.wasCalled(by: work) == true } }

  func silences(_ work: Stamp) -> Bool { contains { $0.latest?.silences(work) == true } }

  /// Whether work that a run begins now is the old account's too. That ends after a minute, since
  /// a run that lasts so long, such as a listener, goes on to serve the next account.
  func isOldWork(calledBy run: Stamp?) -> Bool {
    guard let run else { return false }
    return contains { $0.latest.map { $0.silences(run) && $0.isRecent } == true }
  }
}
