#if canImport(UIKit) && !os(tvOS) && !os(watchOS)
import UIKit

extension UIViewController {
  /// The system's screens whose answer work may be waiting for. They are known by name, so that no
  /// app has to link their frameworks. A web sign-in is a kind of `SFSafariViewController`.
  private static let questionClassNames: Set<String> = [
    "UIActivityViewController", "UIDocumentPickerViewController", "UIImagePickerController",
    "PHPickerViewController", "SFSafariViewController",
    "MFMailComposeViewController", "MFMessageComposeViewController",
  ]

  /// Whether an alert or one of those screens is up, over this controller or any below or above it.
  var showsQuestion: Bool {
    // A child reports what its parent presents too, and may present within its own context.
    if let presented = presentedViewController, presented.presentingViewController === self,
      presented.isQuestion || presented.showsQuestion
    {
      return true
    }
    return children.contains(where: \.showsQuestion)
  }

  private var isQuestion: Bool {
    guard !isBeingDismissed else { return false }
    return self is UIAlertController
      || sequence(first: Mirror(reflecting: self), next: { $0.superclassMirror }).contains {
        Self.questionClassNames.contains(String(describing: $0.subjectType))
      }
  }
}
#endif
