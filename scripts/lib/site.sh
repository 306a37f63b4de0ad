# shellcheck shell=bash
# The site's public address, TWENTY48_SITE. Source this after cross.sh.

# The address goes into HTML unescaped, and a link adds its own fragment.
check_site() {
  local address='^https?://[[:alnum:]][][:alnum:]._~%:/+=,[-]*$'
  [[ -z ${TWENTY48_SITE:-} || $TWENTY48_SITE =~ $address ]] ||
    fail "TWENTY48_SITE must be a folder's address with no ? or #, such as https://example.org/2048/"
}

# Filters the page. Chats take only a picture's whole address, so with none the card is words alone.
# There is no og:url, as some chats would open that in place of the link, without its code.
fill_in_site() {
  if [[ -n ${TWENTY48_SITE:-} ]]; then
    sed "s|@SITE@|${TWENTY48_SITE%/}/|"
  else
    sed -E '/"(og|twitter):image/d; s/summary_large_image/summary/'
  fi
}
