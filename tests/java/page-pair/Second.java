public class Second extends Main {}
