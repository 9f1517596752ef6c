import MeanwhileCore
import TestSupport

// The calls on a tracker and its activities, other than those that have to do with `run`.
extension RandomRun {
  private static let fractions: [Double?] = [
    0, 0.1, 0.25, 1 / 3, 0.9, 1, -0.5, -1, 2, .infinity, .nan, nil,
  ]

  // MARK: Calls that any thread may make

  func call() {
    switch random.number(below: 13) {
    case 0..<3 where wantsMoreWork(): if random.oneIn(4) { show() } else { begin() }
    case 3: hide()
    case 0..<8: if let handle = someHandle() { end(handle.id, handle.activity) }
    case 8: if let handle = someHandle() { updateMessage(handle.id, handle.activity) }
    case 9: flash()
    default: if let handle = someHandle() { updateProgress(handle.id, handle.activity) }
    }
  }

  func begin() {
    var work = newWork()
    work.isCancellable = random.oneIn(2)
    let (id, message) = (work.id, work.message)
    var onCancel: (@MainActor () -> Void)?
    if work.isCancellable { onCancel = { [unowned self] in wasAsked(id) } }
    willBegin(work, by: "begin")
    let activity = Locked<LoadingActivity?>(nil)
    perform { [tracker, onCancel] in
      let begun = tracker.begin(message, onCancel: onCancel)
      activity.withLock { $0 = begun }
    }
    handles.append((id, activity.withLock { $0! }))
    if random.oneIn(2) { updateProgress(id, activity.withLock { $0! }) }
  }

  func willBegin(_ work: OpenWork.Item, by call: String) {
    note("\(call) \(work.id)\(work.isCancellable ? ", cancellable" : "")")
    if isReacting { promises.story.keepOutcome() }
    promises.begin(work, at: now)
  }

  private func show() {
    var work = newWork()
    work.isShow = true
    willBegin(work, by: "show")
    perform { [tracker, work] in tracker.show(work.message) }
  }

  func hide() {
    let outcome = someOutcome()
    note("hide with \(String(describing: outcome))")
    promises.story.hide(outcome, at: now)
    perform { [tracker] in tracker.hide(outcome) }
  }

  private func flash() {
    let (outcome, text) = (someOutcome(), someText())
    note("flash \(outcome.map { "\($0)" } ?? text)")
    promises.story.flash(outcome, text: outcome?.message ?? text)
    perform { [tracker] in
      if let outcome { tracker.flash(outcome) } else { tracker.flash(text) }
    }
  }

  func end(_ id: Int, _ activity: LoadingActivity) {
    let outcome = someOutcome()
    note("end \(id) with \(String(describing: outcome))")
    promises.story.end(id, with: outcome, at: now)
    perform { activity.end(outcome) }
  }

  private func updateMessage(_ id: Int, _ activity: LoadingActivity) {
    let message = random.pick([nil, "x", "y"])
    note("update \(id) to message \(message ?? "nil")")
    promises.story.work.update(id, message: message)
    perform { activity.update(message: message) }
  }

  func updateProgress(_ id: Int, _ activity: LoadingActivity) {
    let progress = random.pick(Self.fractions)
    note("update \(id) to progress \(String(describing: progress))")
    promises.story.work.update(id, progress: progress)
    perform { activity.update(progress: progress) }
  }

  func perform(_ body: @escaping @Sendable () -> Void) {
    if isMainActorLate { onWorker(body) } else { body() }
  }

  // MARK: Calls on the main actor

  func trackAndThrow() async {
    let work = newWork()
    willBegin(work, by: "track")
    try? await tracker.track(work.message) { activity in
      updateProgress(work.id, activity)
      call()
      if random.oneIn(3) { end(work.id, activity) }
      note("throw from \(work.id)")
      promises.story.abandon(work.id, at: now)
      throw Failure()
    }
  }

  func dropHandle() {
    guard !handles.isEmpty else { return }
    let index = random.number(below: handles.count)
    note("drop \(handles[index].id)")
    promises.story.end(handles[index].id, at: now)
    handles.remove(at: index)
    // The state has changed, although observers hear of it only in the next turn.
    look()
  }

  func setLoading(_ isLoading: Bool) {
    let work = newWork()
    if !isLoading {
      note("clear the flag")
      if let id = flagID.take() { promises.story.end(id, at: now) }
    } else if let flagID {
      note("set the flag again")
      promises.story.work.update(flagID, message: work.message)
    } else {
      flagID = work.id
      willBegin(work, by: "set the flag for")
    }
    tracker.setLoading(isLoading, message: work.message)
  }

  func cancel() async {
    await turn()
    note("cancel")
    mayBeAsked = Set(promises.story.work.cancel())
    for job in jobs where mayBeAsked.contains(job.id) { job.isMeantToStop = true }
    tracker.cancel()
    noticeCancelledRuns()
    check(.cancelAsksOnce, !mayBeAsked.contains(where: promises.work.contains))
    mayBeAsked = []
  }

  private func wasAsked(_ id: Int) {
    noticeCancelledRuns()
    check(.cancelAsksOnce, mayBeAsked.remove(id) != nil)
    if random.oneIn(2), let handle = handles.first(where: { $0.id == id }) {
      end(id, handle.activity)
    }
  }

  func dismissMessage() {
    note("dismiss the message")
    promises.story.dismiss()
    tracker.dismissMessage()
  }

  func reset() {
    note("reset")
    promises.reset()
    flagID = nil
    tracker.reset()
  }
}
