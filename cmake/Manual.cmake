# Writes coin_game(3) into `directory`, made from the header, and a link page for each function.
# In the header, a blank line ends each section title and each comment with its declarations.
function(coin_game_write_manual directory header functions)
  file(READ "${header}" rest)
  string(REPLACE "-" "\\-" rest "${rest}")
  set(body "")
  string(FIND "${rest}" "\n\n" end)
  while(end GREATER -1)
    string(SUBSTRING "${rest}" 0 ${end} block)
    math(EXPR end "${end} + 2")
    string(SUBSTRING "${rest}" ${end} -1 rest)
    string(FIND "${rest}" "\n\n" end)

    if(block MATCHES "^/\\* =+ (.*[^=]) =+ \\*/$")
      string(APPEND body ".SS ${CMAKE_MATCH_1}\n")
    elseif(block MATCHES "^/\\*\\*(.*)\n \\*/\n?(.*)$")
      set(declaration "${CMAKE_MATCH_2}")
      coin_game_comment_as_roff("${CMAKE_MATCH_1}" comment)
      if(declaration)
        string(APPEND body ".nf\n.ft B\n${declaration}\n.ft\n.fi\n.RS${comment}\n.RE\n.PP\n")
      else()
        string(APPEND body "${comment}\n")
      endif()
    endif()
  endwhile()

  list(JOIN functions ",\n" names)
  file(WRITE "${directory}/coin_game.3" "\
.TH COIN_GAME 3 \"\" \"coin_game ${PROJECT_VERSION}\" \"Library Functions Manual\"
.nh
.ad l
.SH NAME
coin_game,
${names}
\\- solve the coins-in-a-row game
.SH SYNOPSIS
.B #include <coin_game.h>
.SH DESCRIPTION${body}\
.SH SEE ALSO
.BR coin-game (1)
")
  foreach(function IN LISTS functions)
    file(WRITE "${directory}/${function}.3" ".so man3/coin_game.3\n")
  endforeach()
endfunction()

# An indented line is already shown as it stands, so only the stars and the paragraphs need work.
function(coin_game_comment_as_roff comment result)
  string(REPLACE "\n *\n" "\n.PP\n" comment "${comment}")
  string(REPLACE "\n * " "\n" comment "${comment}")
  set(${result} "${comment}" PARENT_SCOPE)
endfunction()
