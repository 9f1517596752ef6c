import Foundation
import MeanwhileCore

@MainActor private var shownProgress: Double?

@MainActor func measureUpdates(indicatif: String?) async throws {
  var (ours, queued, theirs) = ([Double](), [Double](), [Double]())
  for _ in 0..<rounds {
    ours.append(await nanosecondsPerUpdate())
    queued.append(await nanosecondsPerQueuedUpdate())
    if let indicatif, let cost = Double(try shell("\"$1\"", indicatif)) { theirs.append(cost) }
  }
  let cost = median(ours)
  if theirs.isEmpty {
    print("update against indicatif: skipped; it needs cargo and librust-indicatif-dev")
  } else {
    report(
      "update against indicatif", cost / median(theirs), target: 0...0.5,
      "\(rounded(cost)) ns against \(rounded(median(theirs))) ns")
  }
  report(
    "main.async against update", median(queued) / cost, target: 30...Double.infinity,
    "\(rounded(median(queued))) ns against \(rounded(cost)) ns")
}

@MainActor private func nanosecondsPerUpdate() async -> Double {
  let calls = 10_000_000
  let loading = LoadingTracker(timing: .immediate)
  let observation = loading.observe { shownProgress = $0.progress }
  let activity = loading.begin()
  defer { withExtendedLifetime(observation) { activity.end() } }
  return await onWorker {
    seconds {
      for call in 1...calls { activity.update(progress: Double(call) / Double(calls)) }
    } * 1e9 / Double(calls)
  }
}

/// The time until the main queue has run every update.
private func nanosecondsPerQueuedUpdate() async -> Double {
  let calls = 500_000
  return await onWorker {
    seconds {
      for call in 1...calls {
        DispatchQueue.main.async { shownProgress = Double(call) / Double(calls) }
      }
      DispatchQueue.main.sync {}
    } * 1e9 / Double(calls)
  }
}

@MainActor func measureDeliveries() async {
  let loading = LoadingTracker(timing: .immediate)
  let activity = loading.begin()
  var instants: [ContinuousClock.Instant] = []
  let observation = loading.observe { state in
    shownProgress = state.progress
    if state.progress != nil { instants.append(.now) }
  }
  await onWorker {
    let start = ContinuousClock.now
    while case let done = start.duration(to: .now) / .seconds(3), done < 1 {
      activity.update(progress: done)
    }
    activity.update(progress: 1)
  }
  try? await Task.sleep(for: .milliseconds(100))
  report(
    "deliveries in the busiest second", busiestSecond(of: instants), target: 1...60,
    "the last value \(shownProgress == 1 ? "arrived" : "was MISSED")")
  withExtendedLifetime((observation, activity)) {}
}

/// Eight tasks each track jobs of a millisecond with messages of their own, inside outer work.
@MainActor func measureBatch() async {
  let loading = LoadingTracker(timing: .immediate)
  let outer = loading.begin()
  var instants: [ContinuousClock.Instant] = []
  var shownMessage: String?
  let observation = loading.observe { state in
    if state.message != shownMessage { instants.append(.now) }
    shownMessage = state.message
  }
  await withTaskGroup(of: Void.self) { group in
    for task in 1...8 {
      group.addTask {
        for job in 1...2000 {
          await loading.track("Job \(task).\(job)") { try? await Task.sleep(for: .milliseconds(1)) }
        }
      }
    }
  }
  outer.update(message: "Last")
  try? await Task.sleep(for: .milliseconds(100))
  report(
    "deliveries in the busiest second of a batch", busiestSecond(of: instants), target: 1...60,
    "the last message \(shownMessage == "Last" ? "arrived" : "was MISSED")")
  withExtendedLifetime((observation, outer)) {}
}

/// One task tracks jobs of a millisecond in turn, each with a message of its own and no outer work.
///
/// What a HUD draws is not public, so this counts the changes of the message that is delivered. It
/// leaves out each outcome that the next job puts off, since a HUD does not draw those.
@MainActor func measureLoop(givesOutcomes: Bool) async {
  let loading = LoadingTracker()
  let jobs = 3000
  var instants: [ContinuousClock.Instant] = []
  var shownMessage: String?
  let last = givesOutcomes ? "Done \(jobs)" : "Job \(jobs)"
  let observation = loading.observe { state in
    guard state.isSpinning || state.message == last, state.isVisible else { return }
    if state.message != shownMessage { instants.append(.now) }
    shownMessage = state.message
  }
  for job in 1...jobs {
    await loading.track("Job \(job)") { activity in
      try? await Task.sleep(for: .milliseconds(1))
      if givesOutcomes { activity.end(.success("Done \(job)")) }
    }
  }
  await loading.waitUntilHidden()
  report(
    "changes in the busiest second of a loop \(givesOutcomes ? "with" : "without") outcomes",
    busiestSecond(of: instants), target: 1...60,
    "the last message \(shownMessage == last ? "arrived" : "was MISSED")")
  withExtendedLifetime(observation) {}
}

private func busiestSecond(of instants: [ContinuousClock.Instant]) -> Double {
  let counts = instants.map { start in instants.count { (start..<start + .seconds(1)).contains($0) }
  }
  return Double(counts.max() ?? 0)
}
