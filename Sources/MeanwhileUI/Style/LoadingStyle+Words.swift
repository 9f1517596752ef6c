#if !os(tvOS) && !os(watchOS)
import Foundation

extension LoadingStyle {
  /// The few words that an indicator shows or speaks, in the app's language by default.
  public struct Words: Hashable, Sendable {
    /// Spoken for work that has no message.
    public var loading: String = localized("loading")

    /// The title of the Cancel button.
    public var cancel: String = localized("cancel")

    /// The button's title after it has been tapped.
    public var cancelling: String = localized("cancelling")

    /// Spoken for a success.
    public var success: String = localized("success")

    /// Spoken for a failure.
    public var failure: String = localized("failure")

    /// Creates the built-in words, in the app's language.
    public init() {}

    func title(of button: HUDContent.CancelButton) -> String {
      button == .cancelling ? cancelling : cancel
    }

    /// What VoiceOver calls the panel. A mark is named, since it cannot be seen.
    func label(for indicator: HUDContent.Indicator?, message: String?) -> String {
      let message = message?.drawnText
      let mark: String
      switch indicator {
      case .spinner, .progress: return message ?? loading
      case nil: return message ?? ""
      case .success: mark = success
      case .failure: mark = failure
      }
      guard let message else { return mark }
      // "Done!" and "Failed to save" name their mark themselves.
      let rest = message.lowercased().dropFirst(mark.count)
      let namesMark =
        message.lowercased().hasPrefix(mark.lowercased()) && rest.first?.isLetter != true
      return namesMark ? message : "\(mark), \(message)"
    }
  }
}

private func localized(_ key: String) -> String {
  Bundle.module.localizedString(forKey: key, value: nil, table: nil)
}
#endif
