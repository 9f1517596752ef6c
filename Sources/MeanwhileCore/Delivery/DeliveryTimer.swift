/// A tracker's one timer, which is set for a rule's deadline or for an update that is held back.
///
/// A change of the work's message and progress goes out at most once a frame.
@MainActor
final class DeliveryTimer {
  private let timeline: any Timeline
  private let onFire: @MainActor () -> Void
  private var timer: (deadline: Duration, cancellation: Cleanup)?
  private var nextUpdate = Duration.zero

  /// The message and progress that the indicator shows, or `nil` while it is hidden.
  private var shownWork: WorkDetails?
  /// Whether work has begun while this indicator lingered, as each step of a loop does.
  private var isInLoop = false

  init(timeline: any Timeline, onFire: @escaping @MainActor () -> Void) {
    self.timeline = timeline
    self.onFire = onFire
  }

  /// Sets the timer for what follows the step, and returns the state that may go out now.
  ///
  /// That is the step's state, but with the old message and progress if the new ones must wait.
  func pace(_ step: LockedRules.Step, after delivered: LoadingState) -> LoadingState {
    var state = step.state
    let heldWork = workToKeep(in: state, after: delivered)
    let isHeld = heldWork != nil && step.now < nextUpdate
    if isHeld, let heldWork {
      state.work = heldWork
    } else if heldWork != nil || step.carriesUpdate {
      nextUpdate = step.now + .frame
    }

    if state.showsWork {
      shownWork = state.work
    } else if state.notice?.canBePutOff != true {
      (shownWork, isInLoop) = (nil, false)
    }

    // While work is open an early wake-up is harmless, and cheaper than a new timer for each event.
    let running = state.isLoading ? timer?.deadline : nil
    fire(at: earlier(running, earlier(step.deadline, isHeld ? nextUpdate : nil)))
    return state
  }

  /// Returns whether an update may go out now. If it must wait, the timer will bring it.
  func admitsUpdate() -> Bool {
    guard timeline.now < nextUpdate else { return true }
    fire(at: earlier(timer?.deadline, nextUpdate))
    return false
  }

  /// The old message and progress, if the state changes them in a way that may wait for a frame.
  private func workToKeep(in state: LoadingState, after delivered: LoadingState) -> WorkDetails? {
    if state.isUpdate(of: delivered) { return delivered.work }
    // Each step of a loop changes `isLoading` twice. That goes out at once, but its text need not.
    guard let shownWork, state.showsWork, state.isLoading != delivered.isLoading else { return nil }
    if state.isLoading { isInLoop = true }
    return isInLoop && shownWork != state.work ? shownWork : nil
  }

  private func fire(at deadline: Duration?) {
    guard deadline != timer?.deadline else { return }
    timer = deadline.map { deadline in
      let cancellation = timeline.schedule(at: deadline) { [weak self] in
        self?.timer = nil
        self?.onFire()
      }
      return (deadline, cancellation)
    }
  }
}
