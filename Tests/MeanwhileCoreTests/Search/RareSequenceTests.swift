import MeanwhileCore
import TestSupport
import Testing

/// Sequences that once broke a promise, written out so that no change of seed or scope loses them.
@MainActor struct RareSequenceTests {
  private let time = LoadingTestClock()

  @Test func aFlashAfterAStallDoesNotUseUpAFailureThatWasNeverDrawn() {
    let loading = time.tracker()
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
}
