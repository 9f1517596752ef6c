import MeanwhileTerminal
import TestSupport
import Testing

/// A tool whose output goes to another program, which writes to the same terminal.
@MainActor struct PipelineTests {
  let time = LoadingTestClock()
  let terminal = FakeTerminal(isInPipeline: true)

  func begin(
    _ message: String = "Building", on device: FakeTerminal? = nil, term: String = "xterm"
  ) -> (spinner: TerminalSpinner, activity: LoadingActivity) {
    let spinner = TerminalSpinner(
      device: device ?? terminal, style: LineStyle(environment: ["TERM": term]),
      timeline: time.timeline)
    return (spinner, spinner.loading.begin(message))
  }

  @Test func aPlainLineTakesThePlaceOfTheAnimation() {
    let work = begin()
    time.run(to: 299)
    #expect(terminal.output.isEmpty)
    time.run(to: 300)
    #expect(time.timerCount == 0)
    terminal.write("41\n42\n")
    work.activity.end(.success())
    #expect(terminal.rows == ["Building", "41", "42", "+ Done", ""])
  }

  @Test(arguments: [
    ("Name: ", "Ada", ["Name: Ada"]), ("10% done\r", "\n", ["10% done", ""]),
    ("0123456789", "ab", ["0123456789", "ab"]),
  ])
  func anUnfinishedLineKeepsItsText(before: String, after: String, rows: [String]) {
    terminal.width.withLock { $0 = 10 }
    let work = begin()
    terminal.write(before)
    time.run(to: 300)
    #expect(terminal.rows.contains("Building"))
    terminal.write(after)
    work.activity.end()
    #expect(terminal.rows.filter { $0 != "Building" } == rows)
  }

  @Test func aLongMessageIsCutSoThatItCoversNoOtherRow() {
    terminal.width.withLock { $0 = 10 }
    let work = begin("Building the project")
    terminal.write("Name: ")
    time.run(to: 300)
    work.activity.end()
    #expect(terminal.rows == ["Buildi...", "Name: "])
  }

  @Test(arguments: ["xterm", "dumb"], [true, false])
  func theLineWaitsForAPagerOrAPassword(term: String, isPager: Bool) {
    let isBusy = isPager ? terminal.isFullScreen : terminal.isTakenOver
    isBusy.withLock { $0 = true }
    let work = begin(term: term)
    time.run(to: 5000)
    #expect(terminal.output.isEmpty)
    isBusy.withLock { $0 = false }
    time.run(to: 6000)
    work.activity.end()
    #expect(terminal.rows == ["Building", ""])
  }

  @Test(arguments: [(false, "xterm"), (true, "dumb")])
  func aLogOrADumbTerminalGetsNoEscapes(isTerminal: Bool, term: String) {
    let device = FakeTerminal(isTerminal: isTerminal, isInPipeline: true)
    // A file has no modes, which reads as if a pager had turned them off.
    device.isFullScreen.withLock { $0 = !isTerminal }
    let work = begin(on: device, term: term)
    time.run(to: 300)
    work.activity.end()
    #expect(device.output == "Building\n")
  }
}
