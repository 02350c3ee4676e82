import de.jplag.JPlag;
import de.jplag.options.JPlagOptions;
import java.io.File;
import java.util.Set;

/** Prints JPlag's likeness of each pair in a folder of sources that `grade` wrote, the closest first. */
public class Compare {
  public static void main(String[] arguments) throws Exception {
    var submissions = Set.of(new File(arguments[0], "submissions"));
    var options =
        new JPlagOptions(new de.jplag.rust.Language(), submissions, Set.of())
            .withBaseCodeSubmissionDirectory(new File(arguments[0], "base"));
    for (var pair : new JPlag(options).run().getAllComparisons()) {
      var names = pair.firstSubmission().getName() + " " + pair.secondSubmission().getName();
      System.out.println(Math.round(100 * pair.similarity()) + " " + names);
    }
  }
}
