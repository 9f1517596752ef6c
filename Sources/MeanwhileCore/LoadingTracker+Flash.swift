extension LoadingTracker {
  /// Shows a success or a failure now, whatever work is open. Any thread may call it.
  ///
  /// ```swift
  /// loading.flash(.failure("You are offline"))
  /// ```
  ///
  /// A flash opens no work, and stays for long enough to read. Open work is drawn again after it.
  /// A newer message replaces it, but only a failure cuts a failure short. If no host of this
  /// tracker can show it, the nearest controller or the window does.
  public nonisolated func flash(_ outcome: LoadingOutcome) {
    lockedRules.post(Notice(outcome))
    lockedRules.requests.requestDelivery()
  }

  /// Shows a message with no mark now, as `flash(_:)` shows an outcome. Blank text shows nothing.
  public nonisolated func flash(_ message: String) {
    guard message.drawnText != nil else { return }
    lockedRules.post(Notice(message))
    lockedRules.requests.requestDelivery()
  }

  /// Removes the message on screen and those in line, and leaves the work.
  ///
  /// A message that this tracker has passed on to a controller or the window goes too. An outcome
  /// that is still waiting for open work belongs to that work, and stays.
  public func dismissMessage() {
    dismissNotices(serial: nil)
  }

  /// Removes the notice with a serial, or with `nil` all of them.
  func dismissNotices(serial: Int?) {
    lockedRules.withContents { $0.rules.dismissNotices(serial: serial) }
    router?.recall(serial: serial)
    deliver()
  }
}
