extension LoadingTracker {
  /// What every form of `run` does. `Run+End.swift` decides what is said at the end.
  ///
  /// - Parameter text: The run's `failure:`, if that is a fixed text. It names the job.
  func start(
    _ message: String?, _ success: String?, _ ifBusy: LoadingBusyPolicy, _ cancellable: Bool,
    _ work: @escaping @MainActor (LoadingActivity) async throws -> Void,
    _ onError: (@MainActor (any Error) -> Void)? = nil, text: String? = nil,
    failure: ((any Error) -> String?)? = nil
  ) -> Task<Void, Never> {
    if ifBusy == .skip, let busy = runToSkipFor(), let task = busy.task {
      // Work that awaited its own task would never go on, so it gets one with nothing to do.
      return busy.isCurrentTask ? Task {} : task
    }

    let run = openRun(message, job: text ?? message, ifBusy: ifBusy, cancellable: cancellable)
    let task = Task {
      run.taskID = .current
      let activity = LoadingActivity(lockedRules: lockedRules, ticket: run.ticket, run: run)
      var thrown: (any Error)?
      do {
        try await withTaskCancellationHandler {
          try await RunSteps.current.withValue(run.steps) { try await work(activity) }
        } onCancel: {
          run.taskWasCancelled()
        }
      } catch {
        thrown = error
      }
      runs.remove(run)
      if let thrown {
        run.workThrew(thrown, failure: failure ?? { _ in text })
      } else {
        run.workReturned(success: success)
      }
      deliver()
      if let thrown, let onError, run.reports(thrown) {
        run.steps.noteErrorIsReported()
        RunSteps.current.withValue(run.steps) { onError(thrown) }
      }
      run.steps.noteRunIsOver()
      withExtendedLifetime(activity) {}
    }
    run.task = task

    // The new work is open before the old ends, so that the indicator has no gap.
    let replaced = ifBusy == .replace ? runs.removeAll() : []
    runs.add(run)
    for run in replaced { run.cancel() }
    deliver()
    return task
  }

  /// The run that keeps one with `.skip` from starting, if there is any.
  ///
  /// An old account's run keeps only that account's work from starting. If it used `.skip` too, it
  /// is cancelled for anyone else's, so that the two never overlap.
  private func runToSkipFor() -> Run? {
    // A row whose work began before its group knew a window may not have heard of a sign-out.
    if router == nil, groupWindow?.window != nil { remember(nil) }
    if let busy = runs.latestBusy() { return busy }
    let skipping = runs.latestSkipping.flatMap { $0.isBusyForOldAccount ? $0 : nil }
    guard let old = skipping ?? runs.latestOfOldAccount, old.isBusyForOldAccount else { return nil }
    let caller = RunSteps.callingRun?.stamp
    let isOldWork = lockedRules.withContents {
      $0.rules.signOuts.records.isOldWork(calledBy: caller)
    }
    if isOldWork || old.isCurrentTask { return old }
    skipping?.cancel()
    return nil
  }

  private func openRun(
    _ message: String?, job: String?, ifBusy: LoadingBusyPolicy, cancellable: Bool
  ) -> Run {
    // The handler must exist before the ticket does, and the run needs the ticket.
    weak var opened: Run?
    var onCancel: CancelHandlers.Handler?
    if cancellable {
      onCancel = { [weak self] in
        opened?.cancel()
        self?.deliver()
      }
    }
    let caller = RunSteps.callingRun?.stamp
    let ticket = lockedRules.open(
      message, retrying: ifBusy == .join ? nil : job, replaces: ifBusy == .replace,
      calledBy: caller, onCancel: onCancel)
    // A run that an old account's run starts belongs to that account too.
    let stamp = caller.flatMap { lockedRules.isOpen(ticket) ? nil : $0 } ?? ticket.stamp
    let label = RunLabel(stamp: stamp, job: job)
    let run = Run(ticket: ticket, label: label, skips: ifBusy == .skip, lockedRules: lockedRules)
    // A weak reference would slow each later use of the run, so only the handler's is made.
    if cancellable { opened = run }
    return run
  }
}
