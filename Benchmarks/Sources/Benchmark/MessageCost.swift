import MeanwhileTesting

private struct Window: MessageWindow {
  let activeTracker: LoadingTracker?
  let fallbackTracker: LoadingTracker? = nil
  let trackerShowingFailure: LoadingTracker? = nil
  let isShowing = true
  let presence = Presence.active
  let signOuts: [SignOutRecord] = []
}

typealias MessageCost = (seconds: Double, changes: Int, keptBytes: Double)

/// Gives many messages in one turn, on a HUD or on rows that pass them on to it, and lets them go.
@MainActor func cost(
  ofMessages count: Int, _ flash: (_ id: Int, _ hud: LoadingTracker, LoadingGroup<Int>) -> Void
) async -> MessageCost {
  let clock = LoadingTestClock()
  let (hud, rows) = (LoadingTracker(clock: clock), LoadingGroup<Int>(clock: clock))
  rows[0].remember(Window(activeTracker: hud))
  // The first call is of the state before the messages.
  var changes = -1
  let observation = hud.observeAll { _ in changes += 1 }
  let before = heapBytes()
  let start = ContinuousClock.now
  for id in 0..<count { flash(id, hud, rows) }
  clock.advance(by: .seconds(10))
  // Rows and actions may be released as late as the next turn, and that is part of the cost.
  await nextMainTurn()
  let time = start.duration(to: .now) / .seconds(1)
  return withExtendedLifetime((observation, rows)) { (time, changes, heapBytes() - before) }
}
