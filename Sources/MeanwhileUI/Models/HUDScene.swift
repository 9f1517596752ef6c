#if !os(tvOS) && !os(watchOS)
/// What a HUD of some style shows of a state. UIKit and SwiftUI both draw from it.
struct HUDScene {
  /// The work and its message, as one panel in the centre draws them.
  let whole: LoadingState
  /// The work alone, as the panel draws it while the message is at an edge or on another host.
  let work: LoadingState
  let blocksInput: Bool

  /// - Parameter isUnderAlert: Whether the HUD must let the user answer an alert or the like. The
  ///   work may be waiting for that answer, so only a message is drawn.
  init(_ state: LoadingState, style: LoadingStyle, isUnderAlert: Bool = false) {
    // The content takes an inline spinner's place, so the spinner must not linger over it.
    let hidesWork = isUnderAlert || (style.isInline && !state.isLoading)
    var (whole, work) = (state.forHUD, state.forSpinner)
    if hidesWork { (whole.showsWork, work.showsWork) = (false, false) }
    (self.whole, self.work) = (whole, work)
    let drawn = style.messagePosition == .center ? whole : work
    blocksInput = style.blocksInput && !isUnderAlert && drawn.blocksInput
  }
}
#endif
