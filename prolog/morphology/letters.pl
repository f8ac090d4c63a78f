:- encoding(utf8).
:- module(prosa_letters,
          [ ends_in/2, ending/2, known_ending/2, known_ending/3, replace_ending/4, replace_last/4,
            common_prefix/3, vowel/1, infinitive_form/1, syllables/2, has_accent/1, accent/2,
            unaccented/2, folded/2, recased/3, shouted/1, upper/2, ordinal_gender/2
          ]).

/** <module> Letters, endings and accents */

:- use_module('../context', [known_goal/2]).
:- use_module('../text', [capitalised/2, lower/2]).

%!  ends_in(+Word, +Endings:list) is semidet.
ends_in(Word, [Ending|Endings]) :-
    (   sub_atom(Word, _, _, 0, Ending)
    ->  true
    ;   ends_in(Word, Endings)
    ).

%!  infinitive_form(+Word) is semidet.
%   Word, in lower case, ends as an infinitive does.
infinitive_form(Word) :-
    ends_in(Word, [ar, er, ir, por, pôr]).

%!  ending(+Word, -Ending) is nondet.
%   The longest comes first. No rule needs more than nine letters.
ending(Word, Ending) :-
    atom_length(Word, Length),
    First is max(0, Length - 9),
    Last is Length - 1,
    between(First, Last, Cut),
    sub_atom(Word, Cut, _, 0, Ending).

%!  known_ending(+Word, ?Fact) is nondet.
%!  known_ending(+Word, -Stem, ?Fact) is nondet.
%   The lexicon has Fact, whose first argument is an ending of Word.
known_ending(Word, Fact) :-
    arg(1, Fact, Ending),
    known_goal(Fact, Goal),
    ending(Word, Ending),
    call(Goal).

known_ending(Word, Stem, Fact) :-
    known_ending(Word, Fact),
    arg(1, Fact, Ending),
    atom_concat(Stem, Ending, Word).

%!  replace_ending(+Word, +Old, +New, -Changed) is semidet.
replace_ending(Word, Old, New, Changed) :-
    atom_concat(Stem, Old, Word),
    atom_concat(Stem, New, Changed).

%!  replace_last(+Word, +Old, +New, -Changed) is semidet.
replace_last(Word, Old, New, Changed) :-
    findall(Before-After, sub_atom(Word, Before, _, After, Old), Places),
    last(Places, Before-After),
    sub_atom(Word, 0, Before, _, Left),
    sub_atom(Word, _, After, 0, Right),
    atomic_list_concat([Left, New, Right], Changed).

%!  common_prefix(+List1, +List2, -Length) is det.
common_prefix([X|Xs], [X|Ys], Length) :-
    !,
    common_prefix(Xs, Ys, Rest),
    Length is Rest + 1.
common_prefix(_, _, 0).

%!  vowel(+Letter) is semidet.
vowel(Letter) :-
    sub_atom(aeiouáéíóúâêôãõ, _, 1, _, Letter),
    !.

%!  syllables(+Word, -Count) is det.
%   Counts runs of vowels, which is enough to tell a word of one syllable.
syllables(Word, Count) :-
    atom_chars(Word, Letters),
    aggregate_all(count, ( nextto(A, B, [-|Letters]), \+ vowel(A), vowel(B) ), Count).

%!  ordinal_gender(+Word, -Gender) is semidet.
%   Word is an ordinal in figures, with the proper sign or what people type for it: 2ª, 2a, 1°.
ordinal_gender(Word, Gender) :-
    string_code(1, Word, First),
    between(0'0, 0'9, First),
    split_string(Word, "", "0123456789.", [Text]),
    atom_string(Sign, Text),
    (   memberchk(Sign, [ª, ªs, a])
    ->  Gender = fem
    ;   memberchk(Sign, [º, ºs, o, °])
    ->  Gender = masc
    ).

%!  has_accent(+Word) is semidet.
%   Word marks its stress with an acute or a circumflex.
has_accent(Word) :-
    split_string(Word, "áéíóúâêô", "", [_, _|_]).

%!  unaccented(+Word, -Plain) is det.
%   Drops acutes and circumflexes. A tilde stays, for it marks no stress.
unaccented(Word, Plain) :-
    atom_chars(Word, Letters),
    maplist(plain_letter, Letters, PlainLetters),
    atom_chars(Plain, PlainLetters).

plain_letter(Letter, Plain) :-
    (   accent(Letter, Plain0)
    ->  Plain = Plain0
    ;   Plain = Letter
    ).

%!  accent(?Accented, ?Plain) is nondet.
accent(á, a).  accent(é, e).  accent(í, i).  accent(ó, o).  accent(ú, u).
accent(â, a).  accent(ê, e).  accent(ô, o).

%!  folded(+Text, -Plain) is det.
%   Drops every mark from the letters, as old databases do: SÃO GONÇALO is SAO GONCALO.
folded(Text, Plain) :-
    atom_codes(Text, Codes),
    folded_codes(Codes, PlainCodes),
    atom_codes(Plain, PlainCodes).

folded_codes([], []).
folded_codes([Code|Codes], Plain) :-
    (   Code < 0'À
    ->  Plain = [Code|Rest]
    ;   Code =< 0'ÿ
    ->  Index is Code - 0'À + 1,
        Bases = 'AAAAAAÆCEEEEIIIIÐNOOOOO×ØUUUUYÞßaaaaaaæceeeeiiiiðnooooo÷øuuuuyþy',
        string_code(Index, Bases, Base),
        Plain = [Base|Rest]
    ;   between(0x300, 0x36F, Code)     % a mark stored apart from its letter
    ->  Plain = Rest
    ;   Plain = [Code|Rest]
    ),
    folded_codes(Codes, Rest).

%!  recased(+Original, +Form, -Recased) is det.
%   Gives the lower-case Form the capitals of Original: iPhone, iphones, iPhones.
recased(Original, Form, Recased) :-
    lower(Original, Lower),
    (   Lower == Original
    ->  Recased = Form
    ;   Lower == Form
    ->  Recased = Original
    ;   shouted(Original)
    ->  upper(Form, Recased)
    ;   atom_chars(Form, FormLetters),
        atom_chars(Lower, LowerLetters),
        common_prefix(LowerLetters, FormLetters, Shared),
        (   Shared == 0                 % Homem, Mulher
        ->  capitalised(Form, Recased)
        ;   sub_atom(Original, 0, Shared, _, Kept),
            sub_atom(Form, Shared, _, 0, Rest),
            atom_concat(Kept, Rest, Recased)
        )
    ).

%!  shouted(+Text) is semidet.
%   Text has several letters, all in capitals.
shouted(Text) :-
    sub_atom(Text, 1, _, 0, Rest),
    \+ lower(Rest, Rest),
    upper(Text, Text).

%!  upper(+Text, -Upper) is det.
upper(Text, Upper) :-
    atom_codes(Text, Codes),
    maplist(upper_code, Codes, UpperCodes),
    atom_codes(Upper, UpperCodes).

upper_code(Code, Upper) :-
    (   ( between(0'a, 0'z, Code) ; between(0'à, 0'ü, Code) )
    ->  Upper is Code - 32
    ;   Upper = Code
    ).
