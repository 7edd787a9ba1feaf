# A validator from Polygon exits with 0 for a valid input. The ICPC format asks for 42, or else 43.
validator "$@"
code=$?
case $code in
  0) exit 42 ;;
  126 | 127) exit $code ;; # It could not be started, which says nothing about the input.
  *) exit 43 ;;
esac
