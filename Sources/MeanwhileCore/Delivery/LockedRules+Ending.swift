// The ways in which work ends. Those named `close` leave asking for a delivery to the caller.
extension LockedRules {
  func end(_ ticket: Ticket, _ ending: Ending) {
    guard close(ticket, ending) else { return }
    // A release happens inside the assignment to whatever held the activity. An observer that
    // read that property just then would trap on overlapping access, so it is told a turn later.
    requests.requestDelivery(deferringObservers: ending == .released)
  }

  /// Ends an activity, and returns whether that changed anything.
  @discardableResult
  func close(_ ticket: Ticket, _ ending: Ending) -> Bool {
    let outcome: LoadingOutcome? = if case .finished(let given) = ending { given } else { nil }
    return close(ticket, outcome: outcome) { rules, now in
      rules.end(
        ticket, outcome: outcome, threw: ending == .threw, isComplete: ending != .stopped, at: now)
    }
  }

  /// Ends a run's activity, if it is still open, and flashes the run's result in any case.
  ///
  /// - Returns: Whether the run's end has brought out a failure that was waiting for it, now or in
  ///   an earlier call, as `afterFailure` says.
  func closeRun(
    _ ticket: Ticket, threw: Bool, flashing result: LoadingOutcome?, afterFailure: Bool
  ) -> Bool {
    var hasFailed = afterFailure
    var flash = result.map { Notice($0, of: ticket) }
    let printsFlashes = printer != nil
    close(ticket, outcome: nil) { rules, now in
      // "All downloaded" must not follow the "Some failed" of the run's own steps.
      if rules.bringsOutFailure(byEnding: ticket) { hasFailed = true }
      if hasFailed, flash?.isSuccess == true { flash = nil }
      let hasChanged = rules.end(
        ticket, outcome: nil, threw: threw, isComplete: flash?.isFailure != true, at: now)
      // One step under the lock keeps the main actor from drawing a gap between work and result.
      if let flash, !printsFlashes { rules.flash(flash) }
      return hasChanged
    }
    if let result { withContents { $0.record(outcome: result) } }
    if let flash { printer?.onFlash(flash) }
    return hasFailed
  }

  /// Takes the failure of one of a run's own steps, if unrelated work would keep it waiting.
  func takeFailure(ofStepIn task: TaskID, of run: Ticket) -> LoadingOutcome? {
    withContents {
      guard let step = $0.owners.lastFailure, step.task == task, $0.rules.isOpen(run),
        step.ticket > run, !$0.rules.bringsOutFailure(byEnding: run)
      else { return nil }
      return $0.rules.takeWaitingFailure(of: step.ticket)
    }
  }

  func hide(_ outcome: LoadingOutcome?, host: ObjectIdentifier?) {
    if !applyEnd(outcome: outcome, { $0.rules.hide(outcome, host: host, at: $1) }) {
      // A reset or a surplus hide may have taken the show, and the failure must not go with it.
      guard let outcome, outcome.isFailure else { return }
      post(Notice(outcome))
    }
    requests.requestDelivery()
  }

  func hideAll(of host: ObjectIdentifier, deferringObservers: Bool) {
    guard applyEnd(outcome: nil, { $0.rules.hideAll(of: host, at: $1) }) else { return }
    requests.requestDelivery(deferringObservers: deferringObservers)
  }

  func reset() {
    let forgotten = withContents { contents in
      contents.rules.reset()
      return contents.removeAttachments()
    }
    withExtendedLifetime(forgotten) {}
  }

  /// Lets go of the app's closures when the tracker is freed, and hands the heir each notice that
  /// must still be seen, now or when an activity ends later.
  func abandon(to heir: @escaping @Sendable (Notice) -> Void) {
    let (notices, forgotten) = withContents { contents in
      contents.heir = heir
      return (contents.rules.unfinishedNotices, contents.removeAttachments())
    }
    withExtendedLifetime(forgotten) {}
    for notice in notices where notice.mustBeSeen { heir(notice) }
  }

  @discardableResult
  private func close(
    _ ticket: Ticket, outcome: LoadingOutcome?, _ end: (inout LoadingRules, Duration) -> Bool
  ) -> Bool {
    if let followed = withContents({ $0.followed[ticket] }) { _ = sample(followed, for: ticket) }
    var removed: (CancelHandlers.Handler?, FollowedProgress?)
    defer { withExtendedLifetime(removed) {} }
    return applyEnd(outcome: outcome) { contents, now in
      removed = (
        contents.cancelHandlers.remove(for: ticket), contents.followed.removeAndShrink(ticket)
      )
      contents.owners.remove(ticket, hasFailed: outcome?.isFailure == true)
      return end(&contents.rules, now)
    }
  }

  /// Applies an event that may end the last activity, and returns whether it changed anything.
  private func applyEnd(outcome: LoadingOutcome?, _ event: (inout Contents, Duration) -> Bool)
    -> Bool
  {
    var becameIdle = false
    var dueOutcome: LoadingOutcome?
    var heir: (@Sendable (Notice) -> Void)?
    let hasChanged = withContents {
      let now = timeline.now
      guard event(&$0, now) else { return false }
      $0.record(outcome: outcome)
      heir = $0.heir
      if printer != nil, !$0.rules.hasOpenWork {
        becameIdle = true
        dueOutcome = $0.rules.takeOutcome(at: now)
        $0.rules.advance(to: now)
      }
      return true
    }
    if becameIdle { printer?.onIdle(dueOutcome) }
    if let heir, let outcome, outcome.isFailure, outcome.message?.drawnText != nil {
      heir(Notice(outcome))
    }
    return hasChanged
  }
}

extension LockedRules.Contents {
  /// Removes what open activities hold of the app's, and returns it to be released outside the lock.
  fileprivate mutating func removeAttachments() -> (
    [Ticket: CancelHandlers.Handler], [Ticket: FollowedProgress]
  ) {
    owners.removeAllTickets()
    return (cancelHandlers.removeOffered(), exchange(&followed, with: [:]))
  }
}
