import Foundation
import MeanwhileCore
import TestSupport

/// One thread's share of the stress test.
///
/// It takes few locks of its own, as each would order the threads and could hide a race.
struct StressWorker {
  private let tracker: LoadingTracker
  private let shared: Locked<LoadingActivity?>
  private let offer: Locked<StressRuns.Offer>
  private var random: SeededGenerator
  private var held = [LoadingActivity?](repeating: nil, count: 3)
  private var shows = 0
  private var made = Census.Entries()

  /// Makes at least the given number of calls, lets go of all its work, and returns the number.
  static func run(
    calls limit: Int, seed: Int, on tracker: LoadingTracker, shared: Locked<LoadingActivity?>,
    offer: Locked<StressRuns.Offer>, census: Census, tick: () -> Void
  ) -> Int {
    var worker = StressWorker(
      tracker: tracker, shared: shared, offer: offer, random: SeededGenerator(seed: seed))
    var calls = 0
    while calls < limit {
      calls += worker.step(census: census)
      if worker.random.oneIn(200) { tick() }
    }
    for _ in 0..<worker.shows { tracker.hide() }
    worker.held = []
    census.add(worker.made)
    return calls + worker.shows
  }

  /// Returns how many calls it made on the tracker or an activity.
  private mutating func step(census: Census) -> Int {
    let slot = random.number(below: held.count)
    guard let activity = held[slot] else {
      held[slot] = begin(census: census)
      return 1
    }
    switch random.number(below: 32) {
    case 0..<8: activity.update(progress: Double(random.number(below: 101)) / 100)
    case 8..<14:
      activity.update(message: random.pick([nil, "Short", "Too long to be stored inline"]))
    case 14: if random.oneIn(2) { follow(with: activity) } else { tracker.flash("Flashed") }
    case 15..<22:
      activity.end(random.pick([nil, nil, .success("Done"), .failure("Failed")]))
      // Now and then the handle stays, to be used after its end.
      if !random.oneIn(8) { held[slot] = nil }
    case 22..<25: held[slot] = nil
    case 25:
      // Two threads now hold this activity, and either may end it or be the last to let go.
      let theirs = shared.withLock { exchange(&$0, with: activity) }
      held[(slot + 1) % held.count] = theirs
      return 0
    case 26 where random.oneIn(8): return interfereWithRun()
    default:
      if shows > 0 && !random.oneIn(3) {
        shows -= 1
        tracker.hide()
      } else {
        shows += 1
        tracker.show("Shown")
      }
    }
    return 1
  }

  /// Cancels the latest run's task or uses its activity, and returns how many calls that made.
  private mutating func interfereWithRun() -> Int {
    let run = offer.withLock { $0 }
    switch random.number(below: 8) {
    case 0: run.task?.cancel()
    case 1: run.activity?.end(random.pick([nil, .success("Own"), .failure("Own failure")]))
    default: run.activity?.update(progress: 0.5)
    }
    return run.activity == nil ? 0 : 1
  }

  private mutating func begin(census: Census) -> LoadingActivity {
    let activity: LoadingActivity
    if random.oneIn(3) {
      let capture = Census.Capture()
      made.captures.append(Census.Weak(capture))
      activity = tracker.begin("Cancellable") { census.noteCancellation(of: capture) }
    } else {
      activity = tracker.begin()
    }
    made.activities.append(Census.Weak(activity))
    return activity
  }

  private mutating func follow(with activity: LoadingActivity) {
    let progress = Progress(totalUnitCount: 4)
    progress.completedUnitCount = 1
    made.progresses.append(Census.Weak(progress))
    activity.follow(progress)
  }
}
