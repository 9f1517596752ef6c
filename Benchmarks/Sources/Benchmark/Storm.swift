import Foundation
import MeanwhileTesting

struct Window: MessageWindow {
  let activeTracker: LoadingTracker?
  let fallbackTracker: LoadingTracker? = nil
  let trackerShowingFailure: LoadingTracker? = nil
  let isShowing = true
  let presence = Presence.active
  let signOuts: [SignOutRecord] = []
}

/// Fails many rows in one turn, which are all passed on to one HUD.
@MainActor func measureStorm() async {
  func storm(_ count: Int, isAlike: Bool) async -> (
    seconds: Double, changes: Int, keptBytes: Double
  ) {
    let clock = LoadingTestClock()
    let (hud, rows) = (LoadingTracker(clock: clock), LoadingGroup<Int>(clock: clock))
    rows[0].remember(Window(activeTracker: hud))
    // The first call is of the state before the storm.
    var changes = -1
    let observation = hud.observeAll { _ in changes += 1 }
    let before = heapBytes()
    let start = ContinuousClock.now
    for id in 0..<count { rows[id].flash(.failure(isAlike ? "Offline" : "Row \(id) failed")) }
    clock.advance(by: .seconds(10))
    // Rows may be released as late as the next turn, and that is part of the cost.
    await nextMainTurn()
    let time = start.duration(to: .now) / .seconds(1)
    return withExtendedLifetime((observation, rows)) { (time, changes, heapBytes() - before) }
  }
  for (isAlike, words) in [(true, "alike"), (false, "in words of their own")] {
    report(
      "changes of the HUD when 1,000 rows fail \(words)",
      Double(await storm(1000, isAlike: isAlike).changes), target: 1...(isAlike ? 3 : 6),
      "with its hiding")
    await reportTenfold("10,000 rows that fail \(words) against 1,000") {
      await storm($0, isAlike: isAlike).seconds
    }
    let (few, many) = await (storm(1000, isAlike: isAlike), storm(10_000, isAlike: isAlike))
    report(
      "kB more that are kept after those 10,000 than after 1,000",
      max(many.keptBytes - few.keptBytes, 0) / 1000, target: 0...50,
      "\(rounded(many.keptBytes / 1000)) kB against \(rounded(few.keptBytes / 1000)) kB")
  }
}
