:- encoding(utf8).
:- module(prosa_sorted_file, [look_up/4]).

/** <module> Binary search in a text file, of which only the parts that are needed are read

The first line names the format. Each other line is a key and its fields, separated by tabs,
and these lines are sorted by the bytes of their key.
*/

:- use_module('../errors', [refuse/2]).
:- use_module('../memo', [memo/1]).

%!  look_up(+File, +Header, +Key, -Fields:list(string)) is semidet.
look_up(File, Header, Key, Fields) :-
    memo(opened(File, Header, Size, Seen)),
    string_bytes(Key, KeyBytes, utf8),
    string_codes(Wanted, KeyBytes),
    narrowed(file(File, Size, Seen), Wanted, 0, Size, Block),
    string_concat("\n", Wanted, Opening),
    string_concat(Opening, "\t", Start),
    sub_atom_icasechk(Block, First, Start),                     % five times as fast as sub_atom/5
    once(( ( Before = First ; true ), sub_string(Block, Before, _, After, Start) )),
    sub_string(Block, _, After, 0, Later),
    once(sub_string(Later, Length, _, _, "\n")),
    sub_string(Later, 0, Length, _, Line),
    string_codes(Line, Bytes),
    string_bytes(Text, Bytes, utf8),
    split_string(Text, "\t", "\r", Fields).

% Every search passes the same few places, so Seen keeps what was read there.
opened(File, Header, Size, Seen) :-
    read_at(File, 0, In, read_string(In, "\n", "\r", _, First)),
    (   atom_string(Header, First)
    ->  size_file(File, Size), trie_new(Seen)
    ;   refuse("~w is not in the format '~w'; make it again", [File, Header])
    ).

% The file is opened for each reading: forked processes would share the position of a kept one.
read_at(File, Position, In, Goal) :-
    setup_call_cleanup(open(File, read, In, [encoding(octet), bom(false)]),
                       ( seek(In, Position, bof, _), Goal ),
                       close(In)).

% The wanted line, if there is one, follows a line break at Low or later, and before High.
narrowed(File, Wanted, Low, High, Block) :-
    File = file(Name, Size, Seen),
    (   High - Low =< max(4096, Size >> 14)
    ->  block(File, Low, High, Block)
    ;   Middle is (Low + High) // 2,
        (   trie_lookup(Seen, Middle, Key)
        ->  true
        ;   read_at(Name, Middle, In, ( skip(In, 0'\n), read_string(In, "\t", "", End, Text) )),
            ( End == -1 -> Key = end ; Key = Text ),
            trie_update(Seen, Middle, Key)
        ),
        (   ( Key == end ; Wanted @< Key )
        ->  narrowed(File, Wanted, Low, Middle, Block)
        ;   narrowed(File, Wanted, Middle, High, Block)
        )
    ).

% The blocks of a large file are not kept.
block(file(Name, Size, Seen), Low, High, Block) :-
    (   trie_lookup(Seen, from(Low), Block)
    ->  true
    ;   Length is High - Low,
        read_at(Name, Low, In,
                ( read_string(In, Length, Text), read_string(In, "\n", "", _, Rest) )),
        atomic_list_concat([Text, Rest, '\n'], Block),
        ( Size < 4_000_000 -> trie_update(Seen, from(Low), Block) ; true )
    ).
