import Foundation
import MeanwhileCore
import TestSupport

/// The main actor's share of the stress test: runs, whose tasks and activities it hands to the
/// other threads.
@MainActor
final class StressRuns {
  /// What another thread may cancel, update or end.
  struct Offer {
    var task: Task<Void, Never>?
    var activity: LoadingActivity?
  }

  /// The result of the runs that return only after they have been cancelled.
  static let forbiddenText = "Cancelled, and still spoke"

  let offer = Locked(Offer())
  private(set) var count = 0
  private(set) var errorsOfCancelledRuns = 0

  private let tracker: LoadingTracker
  private let census: Census
  private var random: SeededGenerator
  private var tasks: [Task<Void, Never>] = []
  private var hung: [CheckedContinuation<Void, Never>] = []
  private var isReleased = false

  private struct Failure: Error {}

  init(on tracker: LoadingTracker, seed: Int, census: Census) {
    (self.tracker, self.census) = (tracker, census)
    random = SeededGenerator(seed: seed)
  }

  func start() {
    let (hangs, waits, fails) = (random.oneIn(3), random.oneIn(8), random.oneIn(2))
    let hasSteps = random.oneIn(2)
    let task = tracker.run(
      "Running", success: hangs ? Self.forbiddenText : "Ran",
      failure: hangs ? Self.forbiddenText : "Run failed",
      ifBusy: random.pick([.join, .join, .join, .skip, .replace]), cancellable: random.oneIn(2)
    ) { [self] activity in
      census.add(Census.Entries(activities: [Census.Weak(activity)]))
      offer.withLock { $0.activity = activity }
      if waits { await tracker.waitUntilHidden() }
      if hasSteps {
        async let first: Void = step(hangs: hangs)
        async let second: Void = step(hangs: false)
        _ = await (first, second)
      } else {
        await work(hangs: hangs)
      }
      if fails { throw Failure() }
    } onError: { [self] _ in
      if hangs { errorsOfCancelledRuns += 1 }
    }
    count += 1
    tasks.append(task)
    offer.withLock { $0.task = task }
  }

  /// Cancels every task from other threads, while the main actor goes on.
  func cancelFromOtherThreads() -> Task<Void, Never> {
    Task.detached { [tasks] in
      DispatchQueue.concurrentPerform(iterations: tasks.count) { tasks[$0].cancel() }
    }
  }

  /// Lets the work that has ignored its cancellation return, and waits for every run.
  func release() async {
    isReleased = true
    for work in exchange(&hung, with: []) { work.resume() }
    for task in exchange(&tasks, with: []) { await task.value }
    offer.withLock { $0 = Offer() }
  }

  /// Tracks work in a child task, off the main actor, while other threads may cancel the run.
  private nonisolated func step(hangs: Bool) async {
    await tracker.track("Step") { activity in
      census.add(Census.Entries(activities: [Census.Weak(activity)]))
      await work(hangs: hangs)
    }
  }

  private func work(hangs: Bool) async {
    if hangs { await hang() } else { await Task.yield() }
  }

  private func hang() async {
    if !isReleased { await withCheckedContinuation { hung.append($0) } }
  }
}
