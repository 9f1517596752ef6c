import MeanwhileCore

/// The time of a `LoadingTestClock`, and the timers of its trackers, which fire synchronously.
package final class ManualTimeline: Timeline {
  private typealias Action = @MainActor () -> Void

  private let instant = Locked(Duration.zero)
  /// What other threads have asked the main actor to do, oldest first.
  private let queued = Locked<[Action]>([])
  /// What has been taken from `queued` and is yet to run, oldest last, so that removing is cheap.
  @MainActor private var taken: [Action] = []
  @MainActor private var timers = DueQueue<Duration, Action>()

  init() {}

  package var now: Duration { instant.withLock { $0 } }

  @MainActor package var timerCount: Int { timers.count }

  package func schedule(at deadline: Duration, _ action: @escaping @MainActor () -> Void) -> Cleanup
  {
    let id = timers.makeID()
    timers.insert(action, id: id, dueAt: deadline)
    return Cleanup { _ = self.timers.remove(id: id) }
  }

  package func enqueue(_ action: @escaping @MainActor () -> Void) {
    queued.withLock { $0.append(action) }
    MainQueue.enqueue { self.runQueued() }
  }

  /// Moves to an instant, and fires each timer on the way at its own deadline.
  @MainActor package func run(to target: Duration) {
    runQueued()
    while let (deadline, action) = timers.removeFirst(dueBy: max(target, now)) {
      jump(to: deadline)
      action()
      runQueued()
    }
    jump(to: target)
  }

  /// Moves to an instant and fires nothing, as when the main actor is busy. Time never goes back.
  package func jump(to target: Duration) { instant.withLock { $0 = max($0, target) } }

  @MainActor private func runQueued() {
    while let action = takeQueued() { action() }
  }

  @MainActor private func takeQueued() -> Action? {
    if taken.isEmpty {
      queued.withLock { swap(&$0, &taken) }
      taken.reverse()
    }
    return taken.popLast()
  }
}
