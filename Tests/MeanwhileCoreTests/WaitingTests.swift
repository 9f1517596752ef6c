import MeanwhileCore
import TestSupport
import Testing

/// Work never waits for itself.
@MainActor @Suite(.timeLimit(.minutes(1))) struct WaitingTests {
  let time = LoadingTestClock()
  let loading: LoadingTracker

  init() {
    loading = time.tracker()
  }

  @Test func aRunThatWaitsGoesOnAndThenSaysItsSuccess() async {
    await loading.run(success: "Saved") { await loading.waitUntilHidden() }.value
    #expect(loading.state == .showing(.success("Saved")))
  }

  @Test func soDoesWorkInsideWorkOfEveryKind() async {
    var stateInside: LoadingState?
    await loading.run {
      await loading.track {
        await loading.trackCancellable {
          await loading.track { await loading.waitUntilHidden() }
          stateInside = loading.state
        }
      }
    }.value
    #expect(stateInside == .idle)
  }

  @Test func aTaskThatARunStartedWaitsForThatRun() async {
    let gate = Gate()
    var waiter: Task<Void, Never>?
    let task = loading.run("Saving") {
      waiter = Task { await loading.waitUntilHidden() }
      await gate.wait()
    }
    for _ in 1...3 { await nextMainTurn() }
    #expect(loading.state == .waiting("Saving"))
    gate.open()
    await task.value
    await waiter?.value
  }

  @Test func aSkipInsideItsOwnRunDoesNotWaitForItself() async {
    var hasRun = false
    await loading.run {
      await loading.run(ifBusy: .skip) { hasRun = true }.value
      #expect(loading.state.isLoading)
    }.value
    #expect(!hasRun)
  }

  @Test func inputIsBlockedThroughAMessageOnlyWhileSomethingWaits() async {
    loading.flash(.success("Saved"))
    #expect(!loading.state.blocksInput)
    let waiter = Task { await loading.waitUntilHidden() }
    await nextMainTurn()
    #expect(loading.state.blocksInput)
    waiter.cancel()
    await waiter.value
    #expect(!loading.state.blocksInput)
  }
}
