import MeanwhileCore

/// A timing in whole milliseconds, beside the product's value that should mean the same.
struct Timing: Sendable {
  let delay, minimum, linger, outcome: Int
  let actual: LoadingTiming

  init(delay: Int, minimum: Int, linger: Int, outcome: Int, actual: LoadingTiming? = nil) {
    (self.delay, self.minimum, self.linger, self.outcome) = (delay, minimum, linger, outcome)
    self.actual =
      actual
      ?? LoadingTiming(
        delay: .milliseconds(delay), minimumDuration: .milliseconds(minimum),
        linger: .milliseconds(linger), outcomeDuration: .milliseconds(outcome))
  }

  /// How soon work must begin after an outcome in order to put it off.
  static let frame = 17

  static let all = [
    Timing(delay: 300, minimum: 500, linger: 100, outcome: 1200, actual: .standard),
    Timing(delay: 0, minimum: 0, linger: 0, outcome: 1200, actual: .immediate),
    // An outcome that is over before the minimum, which is over before the linger.
    Timing(delay: 100, minimum: 200, linger: 400, outcome: 50),
    // An outcome that is never seen.
    Timing(delay: 300, minimum: 0, linger: 100, outcome: 0),
  ]
}

extension Timing: CustomStringConvertible {
  var description: String {
    "delay \(delay), minimum \(minimum), linger \(linger), outcome \(outcome)"
  }
}
