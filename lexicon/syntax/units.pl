% unit_name(Symbol, Noun, Gender): how a unit is said in words.

unit_name(mm, milímetro, masc).
unit_name(cm, centímetro, masc).
unit_name(m, metro, masc).
unit_name(km, quilômetro, masc).
unit_name('m²', 'metro quadrado', masc).
unit_name('km²', 'quilômetro quadrado', masc).
unit_name('cm²', 'centímetro quadrado', masc).
unit_name('m³', 'metro cúbico', masc).
unit_name(ha, hectare, masc).
unit_name(mg, miligrama, masc).
unit_name(g, grama, masc).
unit_name(kg, quilo, masc).
unit_name(t, tonelada, fem).
unit_name(ml, mililitro, masc).
unit_name('mL', mililitro, masc).
unit_name(l, litro, masc).
unit_name('L', litro, masc).
unit_name(s, segundo, masc).
unit_name(min, minuto, masc).
unit_name(h, hora, fem).
unit_name('km/h', 'quilômetro por hora', masc).
unit_name('m/s', 'metro por segundo', masc).
unit_name('°C', 'grau Celsius', masc).
unit_name('°F', 'grau Fahrenheit', masc).
unit_name('°', grau, masc).
unit_name('W', watt, masc).
unit_name('kW', quilowatt, masc).
unit_name('MW', megawatt, masc).
unit_name('kWh', 'quilowatt-hora', masc).
unit_name('V', volt, masc).
unit_name('kB', quilobyte, masc).
unit_name('MB', megabyte, masc).
unit_name('GB', gigabyte, masc).
unit_name('TB', terabyte, masc).
unit_name(kcal, quilocaloria, fem).
unit_name(cal, caloria, fem).
unit_name(hab, habitante, masc).
unit_name(atm, atmosfera, fem).
unit_name('p.p.', 'ponto percentual', masc).
unit_name(un, unidade, fem).

% counted_in(Noun): it measures, like a unit.

counted_in([centavo, década, grau, hora, minuto, ponto, século, segundo, vez]).

% tight_unit(Symbol): written with no space after the number.

tight_unit(['%', '°', '‰']).

% currency(Code, Symbol, Noun, Gender, Decimals), by its ISO 4217 code.

currency('BRL', 'R$', real, masc, 2).
currency('USD', 'US$', dólar, masc, 2).
currency('EUR', '€', euro, masc, 2).
currency('GBP', '£', libra, fem, 2).
currency('JPY', 'JP¥', iene, masc, 0).
currency('CNY', 'CN¥', yuan, masc, 2).
currency('CHF', 'CHF', 'franco suíço', masc, 2).
currency('CAD', 'CA$', 'dólar canadense', masc, 2).
currency('AUD', 'AU$', 'dólar australiano', masc, 2).
currency('ARS', 'ARS', 'peso argentino', masc, 2).
currency('CLP', 'CLP', 'peso chileno', masc, 0).
currency('COP', 'COP', 'peso colombiano', masc, 2).
currency('MXN', 'MX$', 'peso mexicano', masc, 2).
currency('UYU', 'UYU', 'peso uruguaio', masc, 2).
currency('PYG', 'PYG', guarani, masc, 0).
currency('PEN', 'PEN', sol, masc, 2).
currency('BOB', 'BOB', boliviano, masc, 2).
currency('AOA', 'AOA', kwanza, masc, 2).
currency('MZN', 'MZN', metical, masc, 2).
currency('INR', '₹', rupia, fem, 2).

% coin_fraction(Decimals, Noun): what so many decimals of money count.

coin_fraction(2, centavo).
coin_fraction(3, milésimo).
coin_fraction(4, 'décimo de milésimo').

% currency_sign(Sign): it stands before its amount.

currency_sign(['R$', 'US$', 'CR$', 'Cr$', '$', '€', '£']).
