extension Dictionary {
  /// Removes an entry, and gives memory back if few are left, which a dictionary never does by
  /// itself.
  @discardableResult
  mutating func removeAndShrink(_ key: Key) -> Value? {
    // Even an empty dictionary would hash the key.
    guard !isEmpty, let value = removeValue(forKey: key) else { return nil }
    if capacity > 64, count < capacity / 8 {
      self = Dictionary(uniqueKeysWithValues: lazy.map { ($0.key, $0.value) })
    }
    return value
  }
}
