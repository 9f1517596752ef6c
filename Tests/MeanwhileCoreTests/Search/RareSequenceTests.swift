import MeanwhileCore
import TestSupport
import Testing

/// Sequences that once broke a promise, written out so that no change of seed or scope loses them.
@MainActor struct RareSequenceTests {
  private let time = LoadingTestClock()

  @Test func aFlashAfterAStallDoesNotUseUpAFailureThatWasNeverDrawn() {
    let loading = time.tracker()
    loading.hasAudience = true
    loading.begin().end(.failure("Offline"))
    time.stall(until: 2000)
    loading.flash("Copied")
    #expect(loading.state.forHUD.message == "Offline")
    time.run(to: 3199)
    #expect(loading.state.message == "Offline")
    time.run(to: 3200)
    #expect(loading.state.message == "Copied")
  }

  @Test func workThatBeginsDuringAStallDoesNotUseUpAFailureThatWasNeverDrawn() {
    let loading = time.tracker()
    loading.hasAudience = true
    loading.begin().end(.failure("Offline"))
    time.stall(until: 100)
    onWorker { loading.show() }
    time.stall(until: 2000)
    time.run(to: 2000)
    #expect(loading.state.forHUD.message == "Offline")
    time.run(to: 3200)
    #expect(loading.state.isSpinning)
  }

  @Test func theMinimumOfALateOutcomeCountsFromWhenItIsDrawn() {
    let loading = time.tracker(LoadingTiming(outcomeDuration: .milliseconds(50)))
    loading.begin().end(.success("Saved"))
    time.stall(until: 2000)
    time.run(to: 2499)
    #expect(loading.state.message == "Saved")
    time.run(to: 2500)
    #expect(loading.state == .idle)
  }

  @Test func aRunThatEndsItsActivityEarlyDoesNotFollowAFailureWithItsSuccess() async {
    let loading = time.tracker()
    let recorder = Recorder(loading)
    await loading.run(success: "All downloaded") { activity in
      loading.begin().end(.failure("Some failed"))
      activity.end()
    }.value
    time.run(to: 1200)
    #expect(recorder.states.last == .idle)
  }

  @Test func aRunThatWaitsUntilHiddenDoesNotFollowAFailureWithItsSuccess() async {
    let loading = time.tracker()
    let recorder = Recorder(loading)
    let isWaiting = Gate()
    let run = loading.run(success: "All downloaded") {
      loading.begin().end(.failure("Some failed"))
      isWaiting.open()
      await loading.waitUntilHidden()
    }
    await isWaiting.wait()
    time.run(to: 1200)
    await run.value
    #expect(recorder.states.last == .idle)
  }
}
