// How a change gets from the store to the observers. This is where delivery and messages meet.
extension LoadingTracker: DeliveryTarget {
  var isTellingObservers: Bool { observers.isTelling }
  var isAnyTrackerTellingObservers: Bool { ObserverList.tellingCount > 0 }

  /// Advances the rules to now, sets the timer for their next deadline, and tells observers if the
  /// state has changed.
  func deliver(deferringObservers: Bool = false) {
    var snapshot = advance()
    let observers = observers
    if snapshot.state.entry?.canBePutOff == true { snapshot.state.keepPicture(of: observers.state) }
    hasProvisionalOutcome = snapshot.hasProvisionalOutcome
    poller.setPolling(snapshot.followsProgress, for: lockedRules)
    pacer.pace(&snapshot, after: observers.state)
    // While work is open an early wake-up is harmless, and cheaper than a new timer for each event.
    if snapshot.state.isLoading {
      timer.fire(by: snapshot.deadline)
    } else {
      timer.fire(at: snapshot.deadline)
    }
    observers.record(snapshot.state)
    if deferringObservers { timeline.enqueue { self.tellObservers() } } else { tellObservers() }
  }

  /// Delivers a new message or progress, unless one went out less than a frame ago.
  func deliverUpdate() {
    guard lockedRules.contents.withLock({ $0.hasUndeliveredUpdate }) else { return }
    if timeline.now < pacer.nextUpdate { timer.fire(by: pacer.nextUpdate) } else { deliver() }
  }

  /// Advances the rules, and has the router decide where their messages go.
  private func advance() -> LockedRules.Snapshot {
    var snapshot = lockedRules.advance(for: router?.audience ?? MessageQueue.Audience())
    // Closing an activity again lets go of its cancel handler and of the progress that it follows.
    for ticket in snapshot.signedOutWork { lockedRules.close(ticket, .incomplete) }
    guard let router = snapshot.state.hasMessage ? ensureRouter() : router else { return snapshot }
    router.follow(snapshot, of: self)
    if router.needsDecision(in: snapshot) {
      router.decide(in: snapshot, for: self)
      // A decision changes the rules, and asking the hosts can run the app's code, which may too.
      var later = advance()
      later.carriesUpdate = later.carriesUpdate || snapshot.carriesUpdate
      return later
    }
    snapshot.state.isAwaited = snapshot.state.hasMessage && waiterCount > 0
    snapshot.deadline = earlier(snapshot.deadline, router.nextCheck)
    return snapshot
  }

  private func tellObservers() {
    let pausesOutcome = hasProvisionalOutcome && !observers.isTelling
    if pausesOutcome {
      lockedRules.withContents { $0.rules.provisionalOutcome.pause(at: timeline.now) }
    }
    router?.outbox?.deliver()
    let hasChanged = observers.tell()
    if pausesOutcome {
      lockedRules.withContents { $0.rules.provisionalOutcome.resume(at: timeline.now) }
    }
    if hasChanged, router != nil { KeepAlive.releaseUnused() }
  }
}
