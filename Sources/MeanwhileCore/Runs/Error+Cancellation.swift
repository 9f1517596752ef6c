import Foundation

extension Error {
  /// Whether this only says that the work was cancelled, which is nothing to tell anyone.
  var isCancellation: Bool { self is CancellationError || (self as? URLError)?.code == .cancelled }

  /// Whether this says that the user closed a system sheet, such as one for paying or signing in.
  ///
  /// The domains and codes are written out, so that no app has to link these frameworks.
  var isUserBackingOut: Bool {
    let error = self as NSError
    switch (error.domain, error.code) {
    case ("NSCocoaErrorDomain", 3072),  // CocoaError.userCancelled
      ("SKErrorDomain", 2),  // SKError.paymentCancelled
      ("SKErrorDomain", 15),  // SKError.overlayCancelled
      ("com.apple.AuthenticationServices.AuthorizationError", 1001),  // canceled
      ("com.apple.AuthenticationServices.WebAuthenticationSession", 1),  // canceledLogin
      ("com.apple.LocalAuthentication", -2):  // LAError.userCancel
      return true
    case ("StoreKit.StoreKitError", _):
      // This is a Swift enum, whose codes change as it gains cases.
      return String(describing: self) == "userCancelled"
    default:
      return false
    }
  }
}
