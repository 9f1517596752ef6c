import MeanwhileCore

/// The tasks that sleep on a `LoadingTestClock`, and the tasks that wait for them to do so.
final class Sleepers: Sendable {
  private typealias Suspended = CheckedContinuation<Void, Never>

  private struct Queues {
    var sleeping = DueQueue<Duration, Suspended>()
    /// Each of these tasks is due when a number of tasks sleep.
    var waiting = DueQueue<Int, Suspended>()
  }

  private let timeline: ManualTimeline
  /// Tasks are resumed only outside this lock. Cancelling a task holds a lock of the runtime while
  /// it takes this one, and resuming that task needs the runtime's, so the two could deadlock.
  private let queues = Locked(Queues())

  init(timeline: ManualTimeline) { self.timeline = timeline }

  /// Returns once the deadline has been reached, or the task is cancelled.
  func sleep(until deadline: Duration) async {
    await suspend(in: \.sleeping, dueAt: deadline) { _ in timeline.now >= deadline }
  }

  /// Returns once that many tasks sleep, or the task is cancelled.
  nonisolated(nonsending) func wait(for count: Int) async {
    await suspend(in: \.waiting, dueAt: count) { $0.sleeping.count >= count }
  }

  /// Resumes the sleepers whose deadline has been reached, the earliest first.
  func wakeDue() {
    let due = queues.withLock { $0.sleeping.removeAll(dueBy: timeline.now) }
    for task in due { task.resume() }
  }

  private nonisolated(nonsending) func suspend<Threshold>(
    in queue: any WritableKeyPath<Queues, DueQueue<Threshold, Suspended>> & Sendable,
    dueAt threshold: Threshold, unless isDue: (Queues) -> Bool
  ) async {
    let id = queues.withLock { $0[keyPath: queue].makeID() }
    await withTaskCancellationHandler {
      await withCheckedContinuation { (task: Suspended) in
        let due = queues.withLock { queues in
          // Asking under the lock means that no advance or cancellation can slip in unnoticed.
          if Task.isCancelled || isDue(queues) { return [task] }
          queues[keyPath: queue].insert(task, id: id, dueAt: threshold)
          return queues.waiting.removeAll(dueBy: queues.sleeping.count)
        }
        for task in due { task.resume() }
      }
    } onCancel: {
      queues.withLock { $0[keyPath: queue].remove(id: id) }?.resume()
    }
  }
}
