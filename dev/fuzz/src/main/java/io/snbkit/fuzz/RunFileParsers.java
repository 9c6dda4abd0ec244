package io.snbkit.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.snbkit.acid.AcidSuite;
import io.snbkit.acid.HistoryFormat;
import io.snbkit.acid.Model;
import io.snbkit.bi.files.ResultsFile;
import io.snbkit.dataset.Progress;
import io.snbkit.driver.formats.properties.DriverProperties;
import io.snbkit.driver.formats.properties.DriverRun;
import io.snbkit.driver.formats.results.LogReader;
import io.snbkit.driver.formats.validation.ValidationFormat;
import io.snbkit.journal.Journal;
import io.snbkit.journal.format.JournalReader;
import io.snbkit.journal.recording.AnswerRecorder;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.testkit.Examples;
import io.snbkit.testkit.FakeBackends;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;

/** The files that a run reads or leaves behind. */
final class RunFileParsers {
  private static final String LOG =
      """
      operation_type|scheduled_start_time|actual_start_time|execution_duration_MICROSECONDS|result_code|original_start_time
      LdbcUpdate2AddPostLike|1700000000000|1700000000001|900|0|1300000000000
      LdbcQuery9|1700000000005|1700000002000|15000|20|1300000000400
      LdbcShortQuery1PersonProfile|1700000002020|1700000002020|70|1|-1
      """;
  private static final int ZSTD_MAGIC = 0xFD2FB528;

  private RunFileParsers() {}

  static List<Parser> validation(Path folder) throws IOException {
    List<Parser> parsers = new ArrayList<>();
    Path file = folder.resolve("validation_params.csv");
    for (OperationType type : OperationType.values()) {
      Files.writeString(
          file, ValidationFormat.format(Examples.operation(type), Examples.result(type)) + "\n");
      parsers.add(Parser.ofFile(file, () -> ValidationFormat.read(file, line -> true)));
    }
    return parsers;
  }

  static List<Parser> resultsLog(Path folder) throws IOException {
    return List.of(log(Files.writeString(folder.resolve("log.csv"), LOG)));
  }

  static List<Parser> biResults(Path folder) throws IOException {
    Path file =
        Files.writeString(
            folder.resolve(ResultsFile.NAME),
            """
            3|3|{"tagClass": "A", "country": "B"}|[{"forum.id": 1, "forum.title": "a|b", "forum.creationDate": "2010-04-05T11:06:23.631+00:00", "person.id": 2, "messageCount": 4}]
            12|12|{"startDate": "2012-01-30", "lengthThreshold": "160", "languages": "ar;de"}|[]
            19|19a|{"city1Id": "4", "city2Id": "5"}|[{"person1.id": 1, "person2.id": 2, "totalWeight": 1.5}]
            """);
    return List.of(Parser.ofFile(file, () -> ResultsFile.read(file)));
  }

  static List<Parser> compressed(Path folder) throws IOException {
    byte[] text = LOG.getBytes(UTF_8);
    Path gzip = folder.resolve("log.csv.gz");
    try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(gzip))) {
      out.write(text);
    }
    // A frame with a window of 1 KiB, and one last block that is not compressed.
    ByteBuffer zstd = ByteBuffer.allocate(9 + text.length).order(ByteOrder.LITTLE_ENDIAN);
    zstd.putInt(ZSTD_MAGIC).putShort((short) 0).putInt(text.length << 3 | 1).put(9, text);
    return List.of(log(gzip), log(Files.write(folder.resolve("log.csv.zst"), zstd.array())));
  }

  private static Parser log(Path file) throws IOException {
    return Parser.ofFile(file, () -> LogReader.read(file, Progress.NONE));
  }

  static List<Parser> properties(Path folder) throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("run.properties"),
            """
            mode=execute_benchmark
            tc=4
            operation_count=1000
            warmup=100
            time_unit=MICROSECONDS
            time_compression_ratio=0.02
            ignore_scheduled_start_times=false
            ldbc.snb.interactive.scale_factor=0.1
            ldbc.snb.interactive.update_interleave=500
            ldbc.snb.interactive.short_read_dissipation=0.2
            ldbc.snb.interactive.LdbcQuery1_freq=26
            ldbc.snb.interactive.LdbcQuery1_enable=true
            """);
    return List.of(
        Parser.ofFile(file, () -> DriverRun.settings(DriverProperties.read(List.of(file)))));
  }

  static List<Parser> journal(Path folder) throws IOException {
    List<Parser> parsers = new ArrayList<>();
    for (OperationType type : OperationType.Kind.UPDATE.types()) {
      Path file = folder.resolve(type + ".jsonl");
      try (Backend backend = Journal.record(FakeBackends.canned(), file)) {
        backend.execute(Examples.operation(type));
      }
      parsers.add(Parser.ofFile(file, () -> JournalReader.read(file, sent -> {}, read -> {})));
    }
    Path answers = folder.resolve("answers.jsonl");
    AnswerRecorder.Run run = new AnswerRecorder.Run(Optional.empty(), Set.of(), false);
    try (AnswerRecorder recorder = new AnswerRecorder(FakeBackends.canned(), answers, run, true)) {
      Stream.of(OperationType.IU8, OperationType.IC1, OperationType.IS1)
          .forEach(type -> recorder.execute(Examples.operation(type)));
      recorder.finish(Progress.NONE);
    }
    parsers.add(Parser.ofFile(answers, () -> JournalReader.read(answers, sent -> {}, read -> {})));
    return parsers;
  }

  /** The checker runs too, since it must bear any history that the reader lets through. */
  static List<Parser> history(Path folder) throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("history.jsonl"),
            """
            {"format":"snbkit-history","formatVersion":1,"backend":"a","isolation":"snapshot","oneShot":false,"claim":"read-committed","seed":1,"transactions":5}
            {"id":1,"ending":"committed","last":false,"start":1,"end":3,"steps":[{"list":2,"read":[],"at":1},{"list":1,"append":1,"at":2}]}
            {"id":2,"ending":"committed","last":false,"start":2,"end":4,"steps":[{"list":1,"read":[],"at":2},{"list":2,"append":2,"at":3}]}
            {"id":3,"ending":"aborted","last":false,"start":3,"end":5,"steps":[{"list":1,"append":3,"at":4}]}
            {"id":4,"ending":"unknown","last":false,"start":4,"end":6,"steps":[{"list":1,"append":4,"at":4},{"list":1,"read":[1,4],"at":5}]}
            {"id":5,"ending":"committed","last":true,"start":8,"end":9,"steps":[{"list":1,"read":[1,4],"at":8},{"list":2,"read":[2],"at":8}]}
            """);
    Path edn = folder.resolve("history.edn");
    HistoryFormat.JEPSEN_EDN.convert(file, edn);
    Path json = folder.resolve("history.json");
    HistoryFormat.JEPSEN_JSON.convert(file, json);
    Path jepsens =
        Files.writeString(
            folder.resolve("jepsen.edn"),
            """
            [#jepsen.history.Op{:index 0, :type :invoke, :process 0, :value [[:append :x 1] [:r "y" nil]]}
             {:type :info, :process :nemesis, :f :start, :value [:isolated {"n1" #{"n2"}}]} ; a fault
             {:type :ok, :process 1, :node "n1", :value [[:r :x [1]] [:append "y" 2]]}
             {:type :info, :process 0, :error [:can't #object[A 0x1f "a"] #_ 1.5M \\a #:a{:b 1}]}
             {:type :invoke, :process 2, :value [[:append :x 3]]}]
            """);
    List<Parser> parsers = new ArrayList<>();
    AcidSuite suite = AcidSuite.DEFAULT.claim(Model.STRICT_SERIALIZABLE);
    for (Path form : List.of(file, edn, json, jepsens)) {
      parsers.add(Parser.ofFile(form, () -> suite.checkHistory(form)));
    }
    return parsers;
  }
}
