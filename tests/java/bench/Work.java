public interface Work {
  /** Returns a checksum, which is the same for the same count on any Java. */
  int run(int count) throws Exception;
}
