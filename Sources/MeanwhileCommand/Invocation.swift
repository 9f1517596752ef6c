/// What the command line asks for.
enum Invocation {
  case help
  case version
  /// `commandIndex` is where the command starts among the arguments, which are passed on as bytes.
  case run(commandIndex: Int, message: String?, delay: Duration?)

  static let release = "0.1.0"
  static let usage = "usage: meanwhile [-m TEXT] [--delay SECONDS] [--] COMMAND [ARGUMENT...]"
  static let manual = """
    \(usage)

    Runs COMMAND under a spinner on standard error, and exits with its status.
    When standard output is a pipe, one plain line takes the spinner's place.

      -m, --message TEXT   what the spinner says (default: the command's name)
      --delay SECONDS      how long to wait before showing it (default: 0.3)
      -h, --help           show this help
      --version            show the version

    Exit status: the command's; 127 if it is not found; 126 if it cannot be run;
    2 for a mistake in these options.
    """

  /// Parses the arguments, the first of which is this program's name.
  init(_ arguments: [String]) throws(Failure) {
    var rest = arguments.dropFirst()
    var message: String?
    var delay: Duration?

    while let argument = rest.first, argument.hasPrefix("-"), argument != "-" {
      rest.removeFirst()
      if argument == "--" { break }
      let parts = argument.split(separator: "=", maxSplits: 1, omittingEmptySubsequences: false)
      let attached = argument.hasPrefix("--") && parts.count == 2 ? String(parts[1]) : nil
      let option = attached == nil ? argument : String(parts[0])

      func value() throws(Failure) -> String {
        guard let value = attached ?? rest.popFirst() else {
          throw .usage("\(option) needs a value")
        }
        return value
      }

      switch option {
      case "-m", "--message": message = try value()
      case "--delay": delay = try Self.delay(from: try value())
      case "-h",
        "--help" where attached == nil:
        self = .help
        return
      case "--version" where attached == nil:
        self = .version
        return
      default: throw .usage("unknown option '\(argument)'")
      }
    }
    guard !rest.isEmpty else { throw .usage("no command given") }
    self = .run(commandIndex: rest.startIndex, message: message, delay: delay)
  }

  private static func delay(from text: String) throws(Failure) -> Duration {
    guard let seconds = Double(text), seconds >= 0, seconds.isFinite else {
      throw .usage("--delay needs a number of seconds, 0 or more, not '\(text)'")
    }
    // `Duration` traps on far larger numbers.
    return .seconds(min(seconds, 1e12))
  }
}
