extension LoadingTracker {
  /// Returns when there is neither work nor an indicator, or when the task is cancelled.
  ///
  /// Inside `run` or `track`, it first ends that work's activity, which would otherwise wait for
  /// itself. Meanwhile ``LoadingState/blocksInput`` lasts through a message too, so that the screen
  /// takes no second tap before you leave it.
  public func waitUntilHidden() async {
    waiterCount += 1
    if let task = TaskID.current {
      for ticket in lockedRules.tickets(ownedBy: task) { lockedRules.close(ticket, .finished(nil)) }
      runs.run(in: task)?.closeActivity()
    }
    deliver()

    let (untilHidden, signal) = AsyncStream.makeStream(of: Void.self)
    let observation = observeAll { if $0.isIdle { signal.finish() } }
    for await _ in untilHidden {}
    withExtendedLifetime(observation) {}
    waiterCount -= 1
    deliver()
  }
}
