package p;

public class Inner {}
