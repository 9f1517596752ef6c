@_exported import MeanwhileCore

/// A clock that moves only when a test advances it.
///
/// ```swift
/// let clock = LoadingTestClock()
/// let loading = LoadingTracker(clock: clock)
/// loading.show()
/// clock.advance(by: .milliseconds(300))
/// #expect(loading.state.isSpinning)
/// ```
///
/// Any number of trackers and groups may share one, and your own code may sleep on it. Call
/// ``waitForSleepers(_:)`` before you advance past such a sleep.
public final class LoadingTestClock: Clock, TimelineClock {
  /// A point in the time of a test clock.
  public struct Instant: InstantProtocol {
    /// The time since the clock was made.
    public let offset: Swift.Duration

    /// The instant that is a duration later.
    public func advanced(by duration: Swift.Duration) -> Instant {
      Instant(offset: offset + duration)
    }

    /// The time from this instant to another.
    public func duration(to other: Instant) -> Swift.Duration { other.offset - offset }

    /// Whether the first instant is the earlier.
    public static func < (lhs: Instant, rhs: Instant) -> Bool { lhs.offset < rhs.offset }
  }

  package let manualTimeline = ManualTimeline()
  private let sleepers: Sleepers

  /// Creates a clock that stands at zero.
  public init() { sleepers = Sleepers(timeline: manualTimeline) }

  package var timeline: any Timeline { manualTimeline }

  /// The present instant.
  public var now: Instant { Instant(offset: manualTimeline.now) }

  /// The clock has no least step.
  public var minimumResolution: Swift.Duration { .zero }

  /// Moves the clock on. When this returns, the state of each of its trackers is right and their
  /// observers have been told.
  ///
  /// That includes calls that other threads made before, so advancing by zero is of use too. A
  /// negative duration counts as zero. Tasks that were sleeping go on when the test next awaits.
  @MainActor public func advance(by duration: Swift.Duration) {
    manualTimeline.run(to: manualTimeline.now + duration.clampedForTimers)
    sleepers.wakeDue()
  }

  /// Returns once the clock has been advanced to the deadline, or throws if the task is cancelled.
  public func sleep(until deadline: Instant, tolerance: Swift.Duration? = nil) async throws {
    await sleepers.sleep(until: deadline.offset)
    try Task.checkCancellation()
  }

  /// Returns once at least `count` tasks sleep on the clock, or the calling task is cancelled.
  ///
  /// A task that calls `sleep(for:)` only after the test has advanced counts from the later time,
  /// and so sleeps on. Wait for it first:
  ///
  /// ```swift
  /// let saving = loading.run { try? await clock.sleep(for: .seconds(1)) }
  /// await clock.waitForSleepers()
  /// clock.advance(by: .seconds(1))
  /// await saving.value
  /// ```
  ///
  /// A task stops counting as soon as it is cancelled or the clock is advanced to its deadline.
  /// The timers of trackers never count.
  ///
  /// - Parameter count: How many tasks must sleep at the same time. The default is one.
  public nonisolated(nonsending) func waitForSleepers(_ count: Int = 1) async {
    await sleepers.wait(for: count)
  }
}
