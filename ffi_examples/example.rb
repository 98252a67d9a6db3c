# coin_game from Ruby, with Fiddle. Run: ruby example.rb
require "fiddle/import"

module CoinGame
  extend Fiddle::Importer
  dlload case RUBY_PLATFORM
         when /darwin/ then "libcoin_game.1.dylib"
         when /mingw|mswin/ then "coin_game.dll"
         else "libcoin_game.so.1"
         end
  extern "int32_t coin_game_solve(const void *, size_t, void *)"
  extern "int32_t coin_game_moves(const void *, size_t, void *)"
  extern "const char *coin_game_status_message(int32_t)"

  class Error < StandardError; end

  class << self
    def solve(coins)
      call(:coin_game_solve, coins, 16).unpack("q2")
    end

    def moves(coins)
      call(:coin_game_moves, coins, coins.size).tr("\0\1", "LR")
    end

    private

    # Returns the bytes that the function wrote.
    def call(function, coins, output_size)
      # pack would truncate a Float and wrap a huge Integer.
      unless coins.all? { |coin| coin.is_a?(Integer) && coin.bit_length < 64 }
        raise ArgumentError, "coins must be 64-bit integers"
      end

      # A String's bytes need not be aligned, but those from malloc are.
      row = Fiddle::Pointer.malloc(8 * coins.size + 1, Fiddle::RUBY_FREE)
      row[0, 8 * coins.size] = coins.pack("q*")
      output = Fiddle::Pointer.malloc(output_size + 1, Fiddle::RUBY_FREE)
      status = send(function, row, coins.size, output)
      raise Error, coin_game_status_message(status).to_s unless status.zero?

      output[0, output_size]
    end
  end
end

puts "scores: #{CoinGame.solve([8, 1, 2, 7]).join(" ")}"
puts "moves: #{CoinGame.moves([8, 1, 2, 7])}"
puts "exact: #{CoinGame.solve([9007199254740993, 1]).first}"
begin
  CoinGame.solve([2**63 - 1] * 3)
rescue CoinGame::Error => e
  puts "error: #{e.message}"
end
