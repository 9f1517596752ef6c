extension Double {
  /// This progress clamped to `0...1`, or `nil` if it is unknown.
  ///
  /// Foundation gives an unknown length as -1. A count of bytes divided by that is -1 or less, or
  /// before the first byte a negative zero.
  package var asFraction: Double? {
    let isUnknown = isNaN || self <= -1 || (self == 0 && sign == .minus)
    return isUnknown ? nil : min(max(0, self), 1)
  }

  /// A progress in `0...1` as a percentage, rounded down so that 100 means done.
  ///
  /// The nudge keeps 0.29, which is stored as slightly less, at 29.
  package var wholePercent: Int { Int(self * 100 + 1e-9) }
}
