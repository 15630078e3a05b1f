#include "src/cli/run_outputs.h"

#include "src/formats/quantities.h"

namespace frogsim::cli {

std::optional<WaveformRequest> waveform_request(const RunOptions& options,
                                                std::optional<ScratchDirectory>& scratch) {
  if (!options.vcd && !options.view) {
    if (options.traces.empty() && !options.from && !options.to) return std::nullopt;
    throw UserError("--trace, --from and --to shape a waveform; add --vcd FILE or --view");
  }
  WaveformRequest request{
      options.vcd ? std::filesystem::path{*options.vcd} : scratch.emplace().path() / "run.vcd",
      options.traces};
  if (options.from)
    request.window.from =
        located([] { return "--from"; }, [&] { return parse_moment(*options.from); });
  if (options.to)
    request.window.to = located([] { return "--to"; }, [&] { return parse_moment(*options.to); });
  options.protect_inputs_from(request.vcd);
  options.protect_inputs_from(save_file_for(request.vcd));
  return request;
}

std::unique_ptr<ResultWriter> result_writer(Format format, OutputFile& out,
                                            const std::vector<Column>& columns) {
  if (format == Format::kCsv) return csv_writer(out, columns);
  return format == Format::kJson ? json_writer(out, columns) : table_writer(out, columns);
}

}  // namespace frogsim::cli
