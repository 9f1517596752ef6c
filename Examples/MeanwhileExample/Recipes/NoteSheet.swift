import MeanwhileUI
import UIKit

final class NoteSheet: FormScreen {
  var account = Account.pretend

  override func viewDidLoad() {
    super.viewDidLoad()
    field.placeholder = "Note"
    button.setTitle("Save", for: .normal)
    let close = UIAction(title: "Close") { [weak self] _ in self?.dismiss(animated: true) }
    navigationItem.rightBarButtonItem = UIBarButtonItem(primaryAction: close)
  }

  override func submit() {
    let note = field.text ?? ""
    let sheet = navigationController ?? self
    guard !sheet.loading.state.isLoading else { return }  // The Return key is not blocked.
    guard !note.isEmpty else { return sheet.loading.flash(.failure("Write a note first")) }
    sheet.loading.dismissMessage()  // This removes an earlier complaint.
    sheet.loading.run("Saving", success: "Saved", failure: "Could not save") {
      try await self.account.save(note)
      self.dismiss(animated: true)
    }
  }
}
